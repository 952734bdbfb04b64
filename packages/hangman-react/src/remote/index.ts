/**
 * Hooks for the rooms of `hangman-server`: one for a player, and one for the host.
 *
 * @packageDocumentation
 */
'use client'

export { useRemoteGame, type RemoteGameOptions } from './use-remote-game.js'
export { useRoomHost } from './use-room-host.js'
