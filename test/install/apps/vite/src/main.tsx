import { HangmanError } from 'hangman-core'
import { Board, Controls, Gallows, Hangman, Hint, Keyboard, MaskedWord, Score, useHangman } from 'hangman-react'
import 'hangman-react/styles.css'
import { StrictMode, useRef, useState, version } from 'react'
import { createRoot } from 'react-dom/client'
import { names } from './entries'

function Whole() {
  const ref = useRef<HTMLDivElement>(null)
  const [result, setResult] = useState('')
  return (
    <>
      <Hangman
        ref={ref}
        words={[{ word: 'café', hint: 'A drink' }]}
        onRoundEnd={({ answer, status }) => setResult(`${answer?.word}: ${status}`)}
      />
      <p>{result}</p>
    </>
  )
}

function Composed() {
  const game = useHangman()
  return (
    <Board game={game} aria-label="Composed">
      <Score wins={game.wins} losses={game.losses} lives={game.lives} />
      <Gallows wrong={game.wrong} maxWrong={game.maxWrong} status={game.status} />
      <Hint hint={game.hint} category={game.category} />
      <MaskedWord slots={game.slots} />
      <Keyboard keys={game.keys} onGuess={game.guess} disabled={game.status !== 'playing'} />
      <Controls game={game} />
      <button onClick={() => game.newWord('привет')}>Deal a Russian word</button>
      {game.error instanceof HangmanError && <p>Refused with {game.error.code}</p>}
    </Board>
  )
}

// @ts-expect-error The types must be real, and not fall back to any.
export const mistyped = <Hangman maxWrong="six" />

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <h1>React {version}</h1>
    <Whole />
    <Composed />
    <code>{JSON.stringify(names)}</code>
  </StrictMode>,
)
