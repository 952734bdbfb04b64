import { listOf } from '../../storage/store.js'
import { seal, unseal } from '../link/envelope.js'
import { faultOf, LinkError, type LinkFault } from '../link/fault.js'
import { TITLE_LENGTH } from '../link/game.js'
import { pack, unpack } from '../link/packing.js'
import { NAME_LENGTH, scoreOf, type HandIn, type Outcome } from './hand-in.js'

const VERSION = 1

/** Writes a result as the code that ends its link. */
export const writeResult = ({ name, title, link, words, total, outcomes }: HandIn): string =>
  seal(pack(JSON.stringify([name, title, link, words, total, outcomes.map(writeOutcome)])), VERSION)

const writeOutcome = (outcome: Outcome) => (outcome === 'lost' ? -1 : outcome)

function damaged(): never {
  throw new LinkError('damaged')
}

const text = (value: unknown, max = Infinity) => (typeof value === 'string' && value.length <= max ? value : damaged())
const count = (value: unknown) =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 ? value : damaged()

function readOutcome(value: unknown): Outcome {
  if (value === null) return null
  return value === -1 ? 'lost' : count(value)
}

function readHandIn(data: unknown): HandIn {
  const [name, title, link, words, total, outcomes] = listOf(data)
  const handIn = {
    name: text(name, NAME_LENGTH),
    title: text(title, TITLE_LENGTH),
    link: text(link),
    words: text(words),
    total: count(total),
    outcomes: listOf(outcomes).map(readOutcome),
  }
  const addsUp = handIn.total <= handIn.outcomes.length && scoreOf(handIn).unplayed >= 0
  return handIn.name.trim() && addsUp ? handIn : damaged()
}

/** A result that was read from its link, with its code cleared of line breaks and of what followed it. */
export interface OpenedResult extends HandIn {
  code: string
}

/** Reads the code that ends a result's link, or says why it cannot. It trusts nothing in it, and never throws. */
export function readResult(code: string): OpenedResult | { fault: LinkFault } {
  try {
    const { version, body } = unseal(code)
    if (version > VERSION) return { fault: 'newer' }
    return { ...readHandIn(JSON.parse(unpack(body))), code: seal(body, version) }
  } catch (thrown) {
    return { fault: faultOf(thrown) }
  }
}

/** The results among stored codes. */
export const readResults = (codes: readonly string[]): OpenedResult[] =>
  codes.map(readResult).filter((read) => 'code' in read)
