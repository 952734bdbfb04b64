import { Hangman } from 'hangman-react'
import 'hangman-react/styles.css'
import { useState } from 'react'

const numbers = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const words = numbers.map((word, index) => ({ word, hint: `Spell ${index + 1}`, id: 100 + index }))

export function Lesson({ url }: { url: string }) {
  const [paused, setPaused] = useState(false)

  return (
    <>
      <label>
        <input type="checkbox" checked={paused} onChange={() => setPaused(!paused)} /> Pause
      </label>
      <Hangman
        words={words}
        rounds="all"
        timeLimitMs={60_000}
        paused={paused}
        showSummary
        onFinish={(results) => {
          const marks = results.map(({ word, status, wrong }) => ({ id: word.id, status, wrong }))
          void fetch(url, { method: 'POST', body: JSON.stringify(marks) })
        }}
      />
    </>
  )
}
