import { Balloons, Hangman } from 'hangman-react'

const numbers = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const words = numbers.map((word, index) => ({ word, hint: `Spell ${index + 1}` }))

export function Quiz({ onDone }: { onDone: (score: number) => void }) {
  return (
    <Hangman
      words={words}
      rounds="all"
      shuffle={false}
      figure={Balloons}
      onFinish={(results) => onDone(results.filter(({ status }) => status === 'won').length)}
    />
  )
}
