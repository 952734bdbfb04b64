import { hostRoom, type HostActions, type HostOptions, type HostSnapshot } from 'hangman-core/remote'
import { useRoomStore } from './use-room-store.js'

/**
 * Hosts a room on a server: its players and their results, and the actions that run it.
 *
 * @example
 * ```tsx
 * const { players, next } = useRoomHost({ url: '/api/rooms', code, hostKey })
 * ```
 */
export function useRoomHost(options: HostOptions): HostSnapshot & HostActions {
  return useRoomStore<HostOptions, HostSnapshot, HostActions>(hostRoom, options)
}
