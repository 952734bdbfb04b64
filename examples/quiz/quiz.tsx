import { fromList } from 'hangman-core'
import { Balloons, Hangman } from 'hangman-react'

const numbers = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const words = fromList(
  numbers.map((word, index) => ({ word, hint: `Spell ${index + 1}` })),
  { shuffle: false },
)

export function Quiz({ onDone }: { onDone: (score: number) => void }) {
  return (
    <Hangman
      words={words}
      rounds={10}
      figure={Balloons}
      onRoundEnd={({ wins, losses }) => wins + losses === 10 && onDone(wins)}
    />
  )
}
