/**
 * The client of `hangman-server`: create a room, play in it, and host it. It needs only `fetch`.
 *
 * @packageDocumentation
 */
export { createRoom } from './create-room.js'
export { hostRoom } from './host-room.js'
export { joinRoom } from './join-room.js'
export type {
  HostActions,
  HostOptions,
  HostSnapshot,
  JoinOptions,
  PlayerReport,
  RemoteActions,
  RemoteGame,
  RemoteMove,
  RemoteSnapshot,
  RoomHost,
  RoomPlayer,
  RoomSettings,
  RoomSnapshot,
  RoomStore,
} from './types.js'
