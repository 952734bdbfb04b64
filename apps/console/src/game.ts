import { fromList, getView, hangmanReducer, initialState, type HangmanState } from 'hangman-core'
import { createEvilReducer } from 'hangman-core/solver'
import { STRIKES } from './figure.js'
import { explainFreeGuess } from './free-guess.js'
import { drawResult, drawTurn } from './screen.js'
import { print, type Ask } from './terminal.js'
import type { Vocabulary } from './vocabulary.js'

/** Plays a round to its end, or gives `undefined` if the input ends first. */
async function playRound(dealt: HangmanState, reducer: typeof hangmanReducer, ask: Ask) {
  let state = dealt
  print(...drawTurn(getView(state)))
  while (getView(state).status === 'playing') {
    const letter = await ask('Guess a letter: ')
    if (letter === undefined) return undefined
    const before = state
    state = reducer(before, { type: 'guess', letter })
    if (state === before) print(explainFreeGuess(state, letter))
    else print(...drawTurn(getView(state)))
  }
  print(...drawResult(getView(state)))
  return state
}

/** Asks until it has an answer, so that a guess left over from the round neither ends the game nor plays in the next. */
async function wantsAnother(ask: Ask): Promise<boolean> {
  for (;;) {
    const answer = await ask('Play again? [Y/n] ')
    if (answer === undefined || /^no?$/i.test(answer)) return false
    if (/^(y|yes|)$/i.test(answer)) return true
    print('The round is over, so that was not played. Type y or n.')
  }
}

/** Plays round after round, until the player has had enough or the input ends. */
export async function play({ words, alphabet }: Vocabulary, evil: boolean, ask: Ask): Promise<void> {
  const reducer = evil ? createEvilReducer(words) : hangmanReducer
  const source = fromList(words)
  if (evil) print('Evil mode: the computer cheats. It changes the word to dodge your guesses.')

  let state: HangmanState | undefined = initialState
  do {
    const word = await source({ index: state.dealt, alphabet })
    state = await playRound(reducer(state, { type: 'newWord', word, alphabet, maxWrong: STRIKES }), reducer, ask)
  } while (state && (await wantsAnother(ask)))
}
