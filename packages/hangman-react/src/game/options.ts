import { getView, HangmanError, hangmanReducer, initialState, type HangmanState, type HangmanView } from 'hangman-core'
import type { HangmanOptions } from './types.js'

/** The rules for the next word. Both are always given, so that an option that is taken away does not linger. */
export function rulesOf({ maxWrong, alphabet, locale }: HangmanOptions): Pick<HangmanView, 'maxWrong' | 'alphabet'> {
  const defaults = getView(initialState)
  return { maxWrong: maxWrong ?? defaults.maxWrong, alphabet: alphabet ?? locale?.alphabet ?? defaults.alphabet }
}

/** Throws unless `rounds` is left out or is a count. */
export function assertRounds({ rounds }: HangmanOptions): void {
  if ((rounds ?? 1) >= 1) return
  throw new HangmanError('invalid-option', `rounds is ${rounds}. Use a number, 1 or more.`, { option: 'rounds' })
}

/** Whether the score has reached `rounds`. */
export const hasPlayedAll = ({ wins, losses }: HangmanState, { rounds }: HangmanOptions): boolean =>
  wins + losses >= (rounds ?? Infinity)

/** The view of a state. Before the first word it already has the keys and lives to come, so that nothing jumps. */
export function viewOf(state: HangmanState, options: HangmanOptions): HangmanView {
  const view = getView(state)
  if (state.round) return view
  try {
    const rules = rulesOf(options)
    const { keys, lives } = getView(
      hangmanReducer(state, { type: 'newWord', word: rules.alphabet.letters[0]!, ...rules }),
    )
    return { ...view, ...rules, keys, lives }
  } catch {
    // Dealing reports the bad rule.
    return view
  }
}
