import { getView } from '../../packages/hangman-core/src/index.js'
import { createEvilReducer, type Solver } from '../../packages/hangman-core/src/solver/index.js'
import { fixedOrder } from './baselines.js'
import type { Dictionary } from './dictionary.js'
import { sample } from './games.js'
import { summarise, time, type Times } from './trial.js'

const SAMPLE = 300

/** How long `difficulty` takes for a word of the dictionary. */
export const timeDifficulty = (dictionary: Dictionary, { difficulty }: Solver): Times =>
  summarise(sample(dictionary, SAMPLE).words.map((word) => time(() => difficulty(word))[0]))

/** How long a new evil reducer takes for a move. Its very first move also indexes the dictionary. */
export function timeEvil(dictionary: Dictionary): Times {
  const reducer = createEvilReducer(dictionary.words)
  const player = fixedOrder(dictionary)
  const durations: number[] = []
  for (const word of sample(dictionary, SAMPLE).words) {
    let state = reducer(undefined, { type: 'newWord', word, alphabet: dictionary.alphabet })
    while (getView(state).status === 'playing') {
      const letter = player(getView(state))!
      durations.push(time(() => (state = reducer(state, { type: 'guess', letter })))[0])
    }
  }
  return summarise(durations)
}
