/** What the server refuses to go beyond. docs/rooms.md states each of them. */
export const LIMITS = {
  bodyBytes: 512 * 1024,
  words: 500,
  rounds: 500,
  players: 200,
  nameLength: 40,
  titleLength: 200,
  /** Wrong codes and keys in a minute, from one address. A whole school may share it. */
  wrongCodes: 100,
  /** The same from all addresses together, since a request can lie about its address. */
  wrongCodesInAll: 1000,
  /** Requests that wait for the database. */
  queued: 500,
  /** How long one of them may wait. */
  queuedMs: 4000,
  /** Requests that wait for a change in a room. */
  following: 10_000,
}
