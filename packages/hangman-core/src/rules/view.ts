import { fieldsOf } from '../fields.js'
import type { Clue, HangmanSlot, HangmanState, HangmanView, Word } from '../types.js'
import type { Place } from './letters.js'
import { progressOf, type Progress } from './progress.js'
import { DEFAULT_RULES } from './reducer.js'

function toSlot({ char, key, signs }: Place, { status, played }: Progress): HangmanSlot {
  if (!key) return { state: 'given', char }
  if (status === 'won' || played.has(key)) return { state: 'found', char }
  if (status === 'lost') return { state: 'missed', char }
  return signs ? { state: 'hidden', signs } : { state: 'hidden' }
}

/** Copies only the clue's known fields, because a custom field might reveal the word. */
function clueOf({ clue }: Word): Clue | undefined {
  const { image, alt, audio } = fieldsOf(clue)
  const texts = Object.entries({ image, alt, audio }).filter(([, text]) => typeof text === 'string' && text !== '')
  return texts.length > 0 ? Object.fromEntries(texts) : undefined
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
  if (!round) return view

  const { secret } = round
  const clue = clueOf(secret)
  if (secret.hint) view.hint = secret.hint
  if (secret.category) view.category = secret.category
  if (clue) view.clue = clue
  if (view.status !== 'playing') view.answer = secret
  return view
}

const views = new WeakMap<HangmanState, HangmanView>()

/**
 * Returns what a player may see of a game. The same state always returns the same object, so you can use this as a
 * Redux selector.
 */
export function getView(state: HangmanState): HangmanView {
  let view = views.get(state)
  if (!view) {
    view = toView(state)
    views.set(state, view)
  }
  return view
}
