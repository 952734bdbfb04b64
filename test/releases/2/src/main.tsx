import 'hangman-element'
import { Hangman } from 'hangman-react'
import 'hangman-react/styles.css'
import { createRoot } from 'react-dom/client'

const words = [{ word: 'ice-cap', hint: 'It covers a pole', category: 'Nature', annotation: 'an' }]

createRoot(document.querySelector('main')!).render(
  <>
    <Hangman words={words} rounds={2} timeLimitMs={600_000} showSummary speak="clue" />
    <Hangman words={words} paused aria-label="Paused" />
  </>,
)

const element = document.createElement('hangman-game')
Object.assign(element, { words, rounds: 2, timeLimitMs: 600_000, showSummary: true, labels: { game: 'The element' } })
document.body.append(element)
