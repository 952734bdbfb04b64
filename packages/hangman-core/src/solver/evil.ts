import { keysOf, spell } from '../rules/letters.js'
import { hangmanReducer, initialState } from '../rules/reducer.js'
import { getView } from '../rules/view.js'
import type { Alphabet, HangmanState, HangmanView, Move, Round, WordInput } from '../types.js'
import { readClues } from './clues.js'
import { createLexicon, textsOf, type Lexicon } from './lexicon.js'
import { findMatches, wordsOf } from './matches.js'

/** A group of words for which a move reveals the same slots. */
interface Family {
  words: string[]
  /** How many slots the move would uncover. */
  uncovered: number
}

/** The words that could replace the secret without contradicting anything that the player has seen. */
function replacementsFor(lexicon: Lexicon, view: HangmanView): string[] {
  const { alphabet, slots, moves } = view
  const refused = new Set(moves.flatMap((move) => (move.type === 'solve' ? keysOf(move.word, alphabet) : [])))
  return wordsOf(findMatches(lexicon, readClues(view, alphabet))).filter((word) => {
    // A match has the right keys, but its capitals and accents must also match those on screen.
    const places = spell(word, alphabet)
    const looksAlike = slots.every((slot, at) => slot.state === 'hidden' || slot.char === places[at]?.char)
    return looksAlike && !(refused.size && refused.has(keysOf(word, alphabet)))
  })
}

/** What a move would reveal of a word: the character for each revealed slot, and '' for the other slots. */
function uncover(word: string, move: Move, { alphabet, slots }: HangmanView): string[] {
  if (move.type === 'solve') return keysOf(word, alphabet) === keysOf(move.word, alphabet) ? [word] : []
  const places = spell(word, alphabet)
  const played = move.type === 'guess' ? move.letter : places.find((_, at) => slots[at]?.state === 'hidden')?.key
  return places.map(({ char, key }) => (key === played ? char : ''))
}

/** Returns the largest family. On a tie, it picks the one that reveals the fewest slots. */
function largestFamily(words: Iterable<string>, move: Move, view: HangmanView): string[] {
  const families = new Map<string, Family>()
  for (const word of words) {
    const shown = uncover(word, move, view)
    const name = shown.join()
    const family = families.get(name)
    if (family) family.words.push(word)
    else families.set(name, { words: [word], uncovered: shown.filter(Boolean).length })
  }
  return [...families.values()].sort((a, b) => b.words.length - a.words.length || a.uncovered - b.uncovered)[0]!.words
}

function withoutClues(state: HangmanState, round: Round): HangmanState {
  const { hint: _hint, category: _category, clue: _clue, ...secret } = round.secret
  return { ...state, round: { ...round, secret } }
}

/**
 * Creates a reducer for "evil hangman". Before each move, it replaces the secret word with one from the largest group
 * of words that match everything shown so far.
 *
 * It is pure, and uses the same state as `hangmanReducer`. It removes each word's hint, category and clue. It plays
 * honestly when no other word matches.
 *
 * @param dictionary - The words to swap in. Words that a round's alphabet cannot play are skipped.
 */
export function createEvilReducer(dictionary: readonly WordInput[]): typeof hangmanReducer {
  const texts = textsOf(dictionary)
  let last: { name: string; lexicon: Lexicon } | undefined

  function lexiconFor(alphabet: Alphabet): Lexicon {
    // Compared by value, since each restored game has its own copy of the alphabet.
    const name = JSON.stringify(alphabet)
    if (last?.name !== name) last = { name, lexicon: createLexicon(texts, alphabet) }
    return last.lexicon
  }

  return (state = initialState, action) => {
    const honest = hangmanReducer(state, action)
    if (honest === state || !honest.round) return honest
    const move = honest.round.moves.at(-1)
    if (!move) return withoutClues(honest, honest.round)

    const view = getView(state)
    // A round that another reducer dealt may have shown a hint, which no other word would fit.
    if (!state.round || move.type === 'surrender' || view.hint || view.category || view.clue) return honest
    const { word } = state.round.secret
    const family = largestFamily(new Set([word, ...replacementsFor(lexiconFor(view.alphabet), view)]), move, view)
    if (family.includes(word)) return honest
    const secret = { word: family[state.dealt % family.length]! }
    return hangmanReducer({ ...state, round: { ...state.round, secret } }, action)
  }
}
