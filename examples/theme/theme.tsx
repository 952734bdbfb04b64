import { Hangman } from 'hangman-react'
import 'hangman-react/styles.css'
import './theme.css'

export const Theme = () => (
  <section className="chalkboard">
    <Hangman words={[{ word: 'chalk', hint: 'It writes on this board' }]} />
  </section>
)
