import { fromService } from 'hangman-core'
import { Hangman } from 'hangman-react'
import 'hangman-react/styles.css'

const words = fromService('/api/word', {
  minLength: 7,
  fallback: [{ word: 'offline', hint: 'The word service is away' }],
})

export const WordService = () => <Hangman words={words} />
