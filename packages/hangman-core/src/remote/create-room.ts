import { post } from './post.js'
import type { RoomSettings } from './types.js'

/**
 * Creates a room. Give the `code` to the players, and keep the `hostKey` secret: the server cannot send it again.
 *
 * @param url - The address of the server's handler, such as `/api/rooms`.
 * @param init - Added to the request, for example the `headers` that the server's `canCreate` checks.
 * @throws A `HangmanError` if the server refuses or cannot be reached.
 */
export async function createRoom(
  url: string,
  settings: RoomSettings,
  init?: RequestInit,
): Promise<{ code: string; hostKey: string }> {
  const { code, hostKey } = await post<{ code: string; hostKey: string }>(url, { type: 'create', settings }, init)
  return { code, hostKey }
}
