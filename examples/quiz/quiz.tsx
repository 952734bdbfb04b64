import { Balloons, Hangman } from 'hangman-react'
import 'hangman-react/styles.css'
import { useState } from 'react'

const numbers = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const words = numbers.map((word, index) => ({ word, hint: `Spell ${index + 1}` }))

export function Quiz() {
  const [score, setScore] = useState<number>()

  return (
    <>
      <Hangman
        words={words}
        rounds="all"
        shuffle={false}
        showProgress
        figure={Balloons}
        onRoundStart={() => setScore(undefined)}
        onFinish={(results) => setScore(results.filter(({ status }) => status === 'won').length)}
      />
      <output>{score !== undefined && `You spelled ${score} of ${words.length}.`}</output>
    </>
  )
}
