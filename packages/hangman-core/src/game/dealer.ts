import type { HangmanError } from '../error.js'
import { checkWord, toWord } from '../rules/word.js'
import { firstPass } from '../sources/deck.js'
import { allPassedOver, fromList, noWords } from '../sources/from-list.js'
import type { Alphabet, Word, WordInput, WordSource } from '../types.js'
import { roundsOf, rulesOf, type Settings } from './options.js'
import { haveSameItems, rememberLast } from './remember.js'
import { hasBegun, lostIn, playedInPass, resultsOf, seedOf, type Standing } from './standing.js'
import { unplayed } from './unplayed.js'

/** An entry that cannot be played. */
interface Skip {
  word: Word
  error: HangmanError
  /** Its place in the list. */
  index: number
}

/** Knows which word comes next in a game, and how many there are. */
export interface Dealer {
  /** The number of rounds in the latest pass, if it has an end. */
  totalRounds: (standing: Standing, options: Settings) => number | undefined
  /** The entries that `rounds: 'all'` leaves out. */
  skipped: (options: Settings) => Skip[]
  /** The next word. It throws if there is none. */
  next: (standing: Standing, options: Settings, signal: AbortSignal) => ReturnType<WordSource>
}

/** Whether a pass plays each of its entries exactly once, so that none can be swapped for another. */
export const playsEachOnce = ({ pass }: Standing, { rounds }: Settings): boolean => pass > 0 || rounds === 'all'

function sortOut(words: readonly WordInput[], alphabet: Alphabet): { playable: WordInput[]; skipped: Skip[] } {
  const playable: WordInput[] = []
  const skipped: Skip[] = []
  for (const [index, word] of words.entries()) {
    const error = checkWord(word, alphabet)
    if (error) skipped.push({ word: toWord(word), error, index })
    else playable.push(word)
  }
  return { playable, skipped }
}

/** Makes a dealer. It keeps the work that it has done on a list for as long as the list stays the same. */
export function createDealer(): Dealer {
  const sorted = rememberLast(sortOut)
  const sourceOf = rememberLast((words: readonly WordInput[], shuffle: boolean) => fromList(words, { shuffle }))
  let copy: readonly WordInput[] = []

  /** The list, as an array that is new only when its entries are: a host may make a new one, or change its own. */
  function listOf({ words }: Settings): readonly WordInput[] {
    const list = Array.isArray(words) ? words : []
    if (!haveSameItems(copy, list)) copy = [...list]
    return copy
  }

  const entriesOf = (options: Settings) => sorted(listOf(options), rulesOf(options).alphabet)

  function playableOf(options: Settings): WordInput[] {
    const { playable } = entriesOf(options)
    if (playable.length === 0) throw allPassedOver(listOf(options), rulesOf(options).alphabet)
    return playable
  }

  /** The entries of a pass that plays each once, in their order. */
  function orderOf(standing: Standing, options: Settings): WordInput[] {
    if (standing.pass > 0) return lostIn(standing.pass - 1, standing.earlier)
    return [...firstPass(playableOf(options), options.shuffle === false ? undefined : seedOf(standing, options))]
  }

  function nextEntry(standing: Standing, options: Settings): WordInput {
    const order = orderOf(standing, options)
    const results = resultsOf(standing, options).filter(({ pass }) => pass === standing.pass)
    const leaving = standing.state.round && hasBegun(standing) ? [standing.state.round.secret] : []
    const played = [...results.map(({ word }) => word), ...leaving]
    const [next] = unplayed(order, played, playedInPass(standing, options) + leaving.length)
    // When the last round is left, any word will do: the game finishes, and it is not dealt.
    return next ?? order[0]!
  }

  function sourceFor(options: Settings): WordSource {
    const { words, shuffle } = options
    if (typeof words === 'function') return words
    // In order, fromList would stop for good at a word that it cannot play.
    return shuffle === false ? sourceOf(playableOf(options), false) : sourceOf(listOf(options), true)
  }

  return {
    totalRounds({ pass, earlier }, options) {
      if (pass > 0) return lostIn(pass - 1, earlier).length
      if (options.rounds !== 'all') return roundsOf(options)
      // With nothing to play, as while a list loads, the game is not finished.
      return entriesOf(options).playable.length || undefined
    },
    skipped: (options) => (options.rounds === 'all' ? entriesOf(options).skipped : []),
    next(standing, options, signal) {
      const { words = [] } = options
      if (typeof words !== 'function' && !Array.isArray(words)) throw noWords('Use an array of words.')
      if (playsEachOnce(standing, options)) return nextEntry(standing, options)
      const { alphabet } = rulesOf(options)
      return sourceFor(options)({ index: standing.state.dealt, alphabet, seed: seedOf(standing, options), signal })
    },
  }
}
