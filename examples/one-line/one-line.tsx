import { Hangman } from 'hangman-react'
import 'hangman-react/styles.css'

export const OneLine = () => <Hangman words={['react', { word: 'crème brûlée', hint: 'Dessert' }]} />
