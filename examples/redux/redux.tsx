import { configureStore } from '@reduxjs/toolkit'
import { getView, hangmanReducer, type Action, type HangmanState } from 'hangman-core'
import { Board, Controls, Gallows, Keyboard, MaskedWord, Score } from 'hangman-react'
import 'hangman-react/styles.css'
import { useState } from 'react'
import { Provider, useDispatch, useSelector } from 'react-redux'

type State = { hangman: HangmanState }

const words = ['store', 'action', 'selector']

function createStore() {
  const store = configureStore<State, Action>({ reducer: { hangman: hangmanReducer } })
  store.dispatch({ type: 'newWord', word: 'store' })
  return store
}

function Game() {
  const dispatch = useDispatch()
  const view = useSelector((state: State) => getView(state.hangman))
  const game = {
    ...view,
    guess: (letter: string) => dispatch({ type: 'guess', letter }),
    surrender: () => dispatch({ type: 'surrender' }),
    newWord: () => dispatch({ type: 'newWord', word: words[view.dealt % words.length] }),
  }

  return (
    <Board game={game}>
      <Score />
      <Gallows />
      <MaskedWord />
      <Keyboard />
      <Controls />
    </Board>
  )
}

export function Redux() {
  const [store] = useState(createStore)
  return (
    <Provider store={store}>
      <Game />
    </Provider>
  )
}
