import { hangmanReducer, type Action, type HangmanState, type Word, type WordSource } from 'hangman-core'

/** The mark is saved with the round, so a round stays evil, or honest, whatever the settings come to say. */
interface MarkedWord extends Word {
  evil?: boolean
}

/** Whether the game's round was dealt in evil mode. */
export function isEvil({ round }: HangmanState): boolean {
  const secret: MarkedWord | undefined = round?.secret
  return secret?.evil === true
}

/** Deals a source's words for evil rounds: marked, and without the clues that a swap would make untrue. */
export const evilWords =
  (source: WordSource): WordSource =>
  async (request): Promise<MarkedWord> => {
    const dealt = await source(request)
    return { word: typeof dealt === 'string' ? dealt : dealt.word, evil: true }
  }

const standIns = new WeakMap<HangmanState, string>()

/** Lets the move that `play` makes on `state` through, with the word that the evil reducer chose for it. */
export function withStandIn(state: HangmanState, word: string, play: () => void): void {
  standIns.set(state, word)
  play()
  standIns.delete(state)
}

/** The Play page's rules. In an evil round, a move counts only within {@link withStandIn}: none is played honestly. */
export function playReducer(state: HangmanState, action: Action): HangmanState {
  const { round } = state
  const honest = hangmanReducer(state, action)
  if (!round || !isEvil(state) || honest === state || ['newWord', 'surrender'].includes(action.type)) return honest
  const word = standIns.get(state)
  if (word === undefined) return state
  return hangmanReducer({ ...state, round: { ...round, secret: { ...round.secret, word } } }, action)
}
