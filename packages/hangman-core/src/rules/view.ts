import type { HangmanSlot, HangmanState, HangmanView } from '../types.js'
import type { Place } from './letters.js'
import { progressOf, type Progress } from './progress.js'
import { DEFAULT_RULES } from './reducer.js'

function toSlot({ char, key }: Place, { status, played }: Progress): HangmanSlot {
  if (!key) return { state: 'given', char }
  if (status === 'won' || played.has(key)) return { state: 'found', char }
  return status === 'lost' ? { state: 'missed', char } : { state: 'hidden' }
}

function toView({ round, dealt, wins, losses }: HangmanState): HangmanView {
  const { alphabet, maxWrong } = round ?? DEFAULT_RULES
  const progress = round && progressOf(round)
  const wrong = progress?.wrong ?? 0
  const view: HangmanView = {
    status: progress?.status ?? 'idle',
    slots: progress?.places.map((place) => toSlot(place, progress)) ?? [],
    keys: alphabet.letters.map((letter) => {
      const hit = progress?.played.get(letter)
      return { letter, state: hit === undefined ? 'unused' : hit ? 'hit' : 'miss' }
    }),
    moves: progress?.moves ?? [],
    alphabet,
    wrong,
    maxWrong,
    lives: maxWrong - wrong,
    dealt,
    wins,
    losses,
  }
  if (round?.secret.hint) view.hint = round.secret.hint
  if (round?.secret.category) view.category = round.secret.category
  if (round && view.status !== 'playing') view.answer = round.secret
  return view
}

const views = new WeakMap<HangmanState, HangmanView>()

/** What a player may see of a game. The same state gives the same object, so it serves as a selector. */
export function getView(state: HangmanState): HangmanView {
  let view = views.get(state)
  if (!view) views.set(state, (view = toView(state)))
  return view
}
