import { seal, unseal } from './envelope.js'
import { faultOf, type LinkFault } from './fault.js'
import { gamesIn } from './find.js'
import { DEFAULT_RULES, type Game, type Rules } from './game.js'
import { pack, unpack } from './packing.js'
import { fromPayload, toPayload, versionFor } from './payload.js'

/** A game that was read from a link. Its `id` is the same for everyone who has the link. */
export interface OpenedGame {
  game: Game
  id: string
}

/**
 * Writes a game as the code that ends a link, or says why it cannot be one. It passes the reader's own checks, so a
 * code that is made will open.
 *
 * @example
 * const made = writeCode({ words: [{ word: 'cat', hint: 'A pet' }], alphabet, lives: 6 })
 * if ('code' in made) send(linkTo(`game/${made.code}`))
 */
export function writeCode(game: Omit<Game, keyof Rules> & Partial<Rules>): { code: string } | { fault: LinkFault } {
  try {
    const whole = { ...DEFAULT_RULES, ...game }
    const payload = toPayload(whole)
    const version = versionFor(whole)
    fromPayload(payload, version)
    return { code: seal(pack(JSON.stringify(payload)), version) }
  } catch (thrown) {
    return { fault: faultOf(thrown) }
  }
}

/** Reads the code that ends a link, or says why it cannot be played. It trusts nothing in it, and never throws. */
export function readCode(code: string): OpenedGame | { fault: LinkFault } {
  try {
    const { version, body, checksum } = unseal(code)
    return { game: fromPayload(JSON.parse(unpack(body)), version), id: `${body.length}-${checksum}` }
  } catch (thrown) {
    return { fault: faultOf(thrown) }
  }
}

/** The code of the first game in a text that opens or, if none does, of the first that is there. */
export function codeIn(text: string): string | undefined {
  const codes = gamesIn(text).map(({ code }) => code)
  return codes.find((code) => 'game' in readCode(code)) ?? codes[0]
}
