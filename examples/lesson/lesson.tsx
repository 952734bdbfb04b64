import type { Result } from 'hangman-core'
import { Hangman } from 'hangman-react'
import 'hangman-react/styles.css'
import { useState } from 'react'

const numbers = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const words = numbers.map((word, index) => ({ word, hint: `Spell ${index + 1}`, id: 100 + index }))

export function Lesson({ url = '/api/results' }) {
  const [paused, setPaused] = useState(false)
  const [notice, setNotice] = useState('')

  async function handIn(results: readonly Result<(typeof words)[number]>[]) {
    const marks = results.map(({ word, status, wrong }) => ({ id: word.id, status, wrong }))
    const request = {
      method: 'POST',
      body: JSON.stringify(marks),
      signal: AbortSignal.timeout(5000),
    }
    const response = await fetch(url, request).catch(() => undefined)
    setNotice(response?.ok ? 'Your results were handed in.' : 'Your results could not be handed in.')
  }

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
        onFinish={(results) => void handIn(results)}
      />
      <output>{notice}</output>
    </>
  )
}
