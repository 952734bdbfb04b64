import type { HangmanView } from 'hangman-core'
import { useState } from 'react'
import { spokenPattern } from '../masked-word/pattern.js'
import { annotationOf } from '../part/annotation.js'
import type { Language } from '../part/language.js'
import { outcomeOf } from '../part/outcome.js'
import { roundOf } from '../part/use-round-state.js'

type View = HangmanView & { paused?: boolean }

function lastEvent({ moves, slots }: View, { label, cased }: Language): string {
  const move = moves.at(-1)
  if (!move) return label('dealt', { count: slots.filter(({ state }) => state !== 'given').length })
  if ('letter' in move) return label(move.hit ? 'hit' : 'miss', { letter: cased(move.letter ?? '') })
  return 'word' in move && !move.hit ? label('wrongWord', { word: move.word }) : ''
}

function sentencesOf(view: View, language: Language): string[] {
  const { slots, lives, answer, paused } = view
  const { label } = language
  if (paused) return [label('paused')]
  const standing = answer
    ? [label(outcomeOf(view)), label('answer', { word: answer.word }), annotationOf(answer)]
    : [spokenPattern(slots, language), label('livesLeft', { lives })]
  return [lastEvent(view, language), ...standing].filter(Boolean)
}

const withFullStop = (sentence: string) => (/[.!?。！？؟।]$/.test(sentence) ? sentence : `${sentence}.`)

/** Tells a screen reader what just happened. It says nothing of the round that the page opens with. */
export function Announcer({ view, language }: { view: View; language: Language }) {
  const moment = view.status === 'idle' ? undefined : `${roundOf(view)}:${view.moves.length}:${view.paused}`
  const [opening, setOpening] = useState({ moment, hasPassed: false })
  if (moment && !opening.hasPassed && moment !== opening.moment) {
    setOpening({ moment, hasPassed: opening.moment !== undefined })
  }

  return (
    // Not atomic, or the removal of the last announcement would speak the new one a second time.
    <div role="status" aria-atomic={false} className="hangman-announcer">
      {/* A new node each time: screen readers pass over a text that only changes a little. */}
      {moment && opening.hasPassed && (
        <span key={moment}>{sentencesOf(view, language).map(withFullStop).join(' ')}</span>
      )}
    </div>
  )
}
