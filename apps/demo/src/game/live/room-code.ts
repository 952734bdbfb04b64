// A room holds a game's rules, but not how it looks. So a game that does not look the usual way has one more letter
// after the room's code, as in BK7MQ4-D, and a typed code gives the same game as the link does.
import { RULE_CHOICES, type Rules } from '../link/game.js'

/** How many characters the server's codes have. */
export const CODE_LENGTH = 6

/** What the last letter of a code says. */
export type Look = Pick<Rules, 'figure'> & { showHint: 'always' | 'on-request'; sounds: boolean }

/** A letter for each of the looks, in their order. Codes that were handed out depend on both. */
const LETTERS = 'BCDFGHJKMNPQRSTV'
const LOOKS = [false, true].flatMap((sounds) =>
  (['always', 'on-request'] as const).flatMap((showHint) =>
    RULE_CHOICES.figure.map((figure): Look => ({ figure, showHint, sounds })),
  ),
)

/** The code that pupils get. Hints that are never shown need no letter, as they are not sent. */
export function writeRoomCode(code: string, { figure, hints, sounds = false }: Rules): string {
  const showHint = hints === 'never' ? 'always' : hints
  const place = LOOKS.findIndex(
    (look) => look.figure === figure && look.showHint === showHint && look.sounds === sounds,
  )
  return place === 0 ? code : `${code}-${LETTERS[place]}`
}

/** Reads a code as it was typed, or the end of a pasted link. `whole` is the code without what does not belong to it. */
export function readRoomCode(text: string): { code: string; look: Look; whole: string } {
  const last = text.normalize('NFKC').match(/[^/]+/g)?.at(-1) ?? ''
  const characters = last.toUpperCase().replace(/%[\dA-F]{2}|[^\p{L}\d]/gu, '')
  const code = characters.slice(0, CODE_LENGTH)
  const letter = characters.charAt(CODE_LENGTH)
  const look = LOOKS[LETTERS.indexOf(letter)] ?? LOOKS[0]!
  return { code, look, whole: letter ? `${code}-${letter}` : code }
}
