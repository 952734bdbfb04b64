import type { HangmanView } from 'hangman-core'
import { useState } from 'react'
import { spokenPattern } from '../masked-word/pattern.js'
import type { Language } from '../part/language.js'
import { roundOf } from '../part/use-round-state.js'

function announcement({ moves, slots, status, lives, answer }: HangmanView, language: Language): string {
  const { label, cased } = language
  const move = moves.at(-1)
  const sentences = []
  if (!move) sentences.push(label('dealt', { count: slots.filter(({ state }) => state !== 'given').length }))
  else if ('letter' in move) sentences.push(label(move.hit ? 'hit' : 'miss', { letter: cased(move.letter ?? '') }))
  else if ('word' in move && !move.hit) sentences.push(label('wrongWord', { word: move.word }))

  if (answer) sentences.push(label(status === 'won' ? 'won' : 'lost'), label('answer', { word: answer.word }))
  else sentences.push(spokenPattern(slots, language), label('livesLeft', { lives }))
  return sentences.map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`)).join(' ')
}

/** Tells a screen reader what just happened. It says nothing of the round that the page opens with. */
export function Announcer({ view, language }: { view: HangmanView; language: Language }) {
  const moment = view.status === 'idle' ? '' : `${roundOf(view)}:${view.moves.length}`
  const [heard, setHeard] = useState({ moment, changes: moment ? 1 : 0 })
  if (moment && moment !== heard.moment) setHeard({ moment, changes: heard.changes + 1 })

  return (
    // Not atomic, or the removal of the last announcement would speak the new one a second time.
    <div role="status" aria-atomic={false} className="hangman-announcer">
      {/* A new node each time: screen readers pass over a text that only changes a little. */}
      {moment && heard.changes > 1 && <span key={moment}>{announcement(view, language)}</span>}
    </div>
  )
}
