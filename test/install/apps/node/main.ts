import { getView, hangmanReducer, restoreState } from 'hangman-core'
import { readWordList } from 'hangman-core/lists'
import { createSolver } from 'hangman-core/solver'
import { names } from './entries.js'

const { words } = readWordList('café\tA drink\ncake\tA sweet')
const solver = createSolver(words)

let state = hangmanReducer(undefined, { type: 'newWord', word: words[0] })
for (let turn = 0; turn < 26; turn++) {
  state = hangmanReducer(state, { type: 'guess', letter: solver.bestGuess(getView(state)) ?? '' })
}

const { status, answer } = getView(restoreState(JSON.stringify(state)))
console.log(JSON.stringify({ names, status, answer }))
