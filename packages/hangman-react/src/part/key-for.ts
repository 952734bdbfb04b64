import { hangmanReducer, type HangmanKey, type HangmanView } from 'hangman-core'

/**
 * Finds the key that a typed letter guesses, such as `e` for `É`. It plays a trial round, so that the core's rules
 * decide.
 */
export function keyFor(
  typed: string,
  { keys, alphabet }: Pick<HangmanView, 'keys' | 'alphabet'>,
): HangmanKey | undefined {
  const own = keys.find(({ letter }) => letter === typed)
  if (own) return own
  const trial = hangmanReducer(undefined, { type: 'newWord', word: alphabet.letters[0]!, alphabet })
  const [move] = hangmanReducer(trial, { type: 'guess', letter: typed }).round!.moves
  return move?.type === 'guess' ? keys.find(({ letter }) => letter === move.letter) : undefined
}
