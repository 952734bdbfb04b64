import { HangmanError } from 'hangman-core'
import { LIMITS } from './limits.js'

const REFUSALS = {
  'room-not-found': [404, 'There is no room with this code. Check the code. The room may have expired or been erased.'],
  'room-locked': [403, 'This room is locked. Ask its host to unlock it.'],
  'room-ended': [403, 'The game in this room has ended. Ask its host for a new room.'],
  'room-full': [403, `This room is full: it holds ${LIMITS.players} players. Ask its host for another room.`],
  'not-in-room': [403, 'You are not a player in this room, or its host has removed you. Join it again.'],
  'wrong-host-key': [403, 'This is not the host key of the room. Use the key that createRoom returned.'],
  'login-required': [401, 'This server needs a login. Log in, and join again.'],
  'create-forbidden': [403, 'You may not create a room on this server. Ask whoever runs it for access.'],
  'request-too-large': [413, `The request is over ${LIMITS.bodyBytes / 1024} kB. Use fewer words or shorter hints.`],
  'too-many-attempts': [429, 'Too many wrong room codes were tried. Wait a minute, and try again.'],
  'too-many-rooms': [507, 'The server holds as many rooms as it may. Erase an old room, or raise maxRooms.'],
  'server-busy': [503, 'The server is overloaded, or cannot reach its database. Try again in a moment.'],
} as const

type Refusal = keyof typeof REFUSALS

/** The error for a request that is well formed, but is not carried out. */
export const refusal = (code: Refusal): HangmanError => new HangmanError(code, REFUSALS[code][1])

/** The error for a request or for settings of the wrong shape. */
export const invalidRequest = (message: string): HangmanError => new HangmanError('invalid-request', message)

/** The HTTP status of an error. Any other code than the server's own says that the input is bad. */
export const statusOf = ({ code }: HangmanError) => (code in REFUSALS ? REFUSALS[code as Refusal][0] : 400)
