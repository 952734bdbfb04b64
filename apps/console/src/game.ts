import { createGame, type Game } from 'hangman-core'
import { createEvilReducer } from 'hangman-core/solver'
import { STRIKES } from './figure.js'
import { explainFreeGuess } from './free-guess.js'
import { drawResult, drawTurn } from './screen.js'
import { print, type Ask } from './terminal.js'
import type { Vocabulary } from './vocabulary.js'

/** Plays a round, and says whether it got to its end before the input did. */
async function playRound({ getSnapshot, guess }: Game, ask: Ask): Promise<boolean> {
  while (getSnapshot().status === 'playing') {
    const letter = await ask('Guess a letter: ')
    if (letter === undefined) return false
    const { state } = getSnapshot()
    guess(letter)
    if (getSnapshot().state === state) print(explainFreeGuess(state, letter))
  }
  return true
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
  if (evil) print('Evil mode: the computer cheats. It changes the word to dodge your guesses.')
  const game = createGame({
    words,
    alphabet,
    maxWrong: STRIKES,
    reducer: evil ? createEvilReducer(words) : undefined,
    onRoundStart: (view) => print(...drawTurn(view)),
    onMove: (_, view) => print(...drawTurn(view)),
    onRoundEnd: (view) => print(...drawResult(view)),
  })
  game.start()
  while ((await playRound(game, ask)) && (await wantsAnother(ask))) game.newWord()
}
