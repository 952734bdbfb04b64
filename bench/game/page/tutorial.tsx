import { useState } from 'react'

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz']
const BODY = ['M70 20a10 10 0 1 0 0.1 0', 'M70 40v35', 'M70 48l-15 12', 'M70 48l15 12', 'M70 75l-15 20', 'M70 75l15 20']

/** The least that a hangman in React can be: the baseline of the key-press benchmark. */
export function Tutorial({ words }: { words: string[] }) {
  const [round, setRound] = useState(0)
  const [guessed, setGuessed] = useState<string[]>([])
  const word = [...words[round % words.length]!]
  const wrong = guessed.filter((letter) => !word.includes(letter)).length
  const won = word.every((letter) => guessed.includes(letter))
  const over = won || wrong === BODY.length

  function guess(letter: string) {
    if (!over && LETTERS.includes(letter) && !guessed.includes(letter)) setGuessed([...guessed, letter])
  }

  function playAgain() {
    setRound(round + 1)
    setGuessed([])
  }

  return (
    <div className="tutorial" role="toolbar" tabIndex={-1} onKeyDown={(event) => guess(event.key)}>
      <svg width="150" height="180" viewBox="0 0 100 120">
        <path d="M5 115h50M25 115V5h45v15" />
        {BODY.slice(0, wrong).map((part) => (
          <path key={part} d={part} />
        ))}
      </svg>
      <p>
        {word.map((letter, place) => (
          <span key={place}>{over || guessed.includes(letter) ? letter : '_'}</span>
        ))}
      </p>
      <p>{over ? `You ${won ? 'won' : 'lost'}!` : `Lives: ${BODY.length - wrong}`}</p>
      {LETTERS.map((letter) => (
        <button key={letter} name={letter} disabled={over || guessed.includes(letter)} onClick={() => guess(letter)}>
          {letter}
        </button>
      ))}
      {over && (
        <button name="again" aria-label="Play again" onClick={playAgain}>
          ↻
        </button>
      )}
    </div>
  )
}
