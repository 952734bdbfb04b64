import type { HangmanState, HangmanView } from '../types.js'
import { progressOf, type Progress } from './progress.js'
import { DEFAULT_RULES } from './reducer.js'

function toView({ round, dealt, wins, losses }: HangmanState): HangmanView {
  const { alphabet, maxWrong } = round ?? DEFAULT_RULES
  const {
    status = 'idle',
    places = [],
    played,
    moves = [],
    wrong = 0,
  }: Partial<Progress> = round ? progressOf(round) : {}
  const { hint, category } = round?.secret ?? {}
  return {
    status,
    slots: places.map(({ char, key }) => {
      if (!key) return { state: 'given', char }
      if (status === 'won' || played?.has(key)) return { state: 'found', char }
      return status === 'lost' ? { state: 'missed', char } : { state: 'hidden' }
    }),
    keys: alphabet.letters.map((letter) => ({
      letter,
      state: played?.has(letter) ? (played.get(letter) ? 'hit' : 'miss') : 'unused',
    })),
    moves,
    alphabet,
    wrong,
    maxWrong,
    lives: maxWrong - wrong,
    dealt,
    wins,
    losses,
    ...(hint && { hint }),
    ...(category && { category }),
    ...(round && status !== 'playing' && { answer: round.secret }),
  }
}

const views = new WeakMap<HangmanState, HangmanView>()

/** What a player may see of a game. The same state gives the same object, so it serves as a selector. */
export function getView(state: HangmanState): HangmanView {
  if (!views.has(state)) views.set(state, toView(state))
  return views.get(state)!
}
