import { hangmanReducer, toWord, type Action, type HangmanState, type Word, type WordSource } from 'hangman-core'

/** The mark is saved with the round, so a round stays evil, or honest, whatever the settings come to say. */
interface MarkedWord extends Word {
  evil?: boolean
}

/** The opponent's answer to a guess: the word that it would rather hold, and the state that it chose the word for. */
export interface Dodge {
  word: string
  from: HangmanState
}

/** Whether the game's round was dealt in evil mode. */
export function isEvil({ round }: HangmanState): boolean {
  const secret: MarkedWord | undefined = round?.secret
  return secret?.evil === true
}

/** Deals a source's words for evil rounds: marked, and without the clues that a swap would make untrue. */
export const evilWords =
  (source: WordSource): WordSource<MarkedWord> =>
  async (request) => ({ word: toWord(await source(request)).word, evil: true })

/** The Play page's rules. In an evil round a move counts only with its `dodge`, so none is played honestly. */
export function playReducer(state: HangmanState, action: Action & { dodge?: Dodge }): HangmanState {
  const { round } = state
  const honest = hangmanReducer(state, action)
  if (!round || !isEvil(state) || honest === state || ['newWord', 'surrender'].includes(action.type)) return honest
  if (action.dodge?.from !== state) return state
  return hangmanReducer({ ...state, round: { ...round, secret: { ...round.secret, word: action.dodge.word } } }, action)
}
