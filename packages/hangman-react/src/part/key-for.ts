import { hangmanReducer, type HangmanKey, type HangmanView } from 'hangman-core'

/** The key that a typed letter plays, such as `e` for `É`. The rules decide that, so a trial round is asked. */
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
