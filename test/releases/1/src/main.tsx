import { Hangman } from 'hangman-react'
import 'hangman-react/styles.css'
import { createRoot } from 'react-dom/client'

const words = [{ word: 'ice-cap', hint: 'It covers a pole', category: 'Nature' }]

createRoot(document.querySelector('main')!).render(<Hangman words={words} />)
