import type { HangmanView } from 'hangman-core'
import { useState } from 'react'
import { spokenPattern } from '../masked-word/pattern.js'
import type { Language } from '../part/use-part.js'

function sentences({ moves, slots, status, lives, answer }: HangmanView, language: Language): (string | false)[] {
  const { label, cased } = language
  const move = moves.at(-1)
  return [
    !move
      ? label('dealt', { count: slots.filter(({ state }) => state !== 'given').length })
      : 'letter' in move
        ? label(move.hit ? 'hit' : 'miss', { letter: cased(move.letter!) })
        : 'word' in move && !move.hit && label('wrongWord', move),
    answer ? label(status as 'won' | 'lost') : spokenPattern(slots, language),
    answer ? label('answer', answer) : label('livesLeft', { lives }),
  ]
}

/** Tells a screen reader what just happened. It says nothing of the round that the page opens with. */
export function useAnnouncer(view: HangmanView, language: Language) {
  const moment = view.dealt > 0 && `${view.dealt}:${view.moves.length}`
  // False until there is a round, then the moment that the page opened with, and true once it has passed.
  const [opening, setOpening] = useState<string | boolean>(moment)
  if (moment && opening !== moment && opening !== true) setOpening(!!opening || moment)

  return (
    // Not atomic, or the removal of the last announcement would speak the new one a second time.
    <div role="status" aria-atomic={false}>
      {/* A new node each time: screen readers pass over a text that only changes a little. */}
      {moment && opening === true && (
        <span key={moment}>
          {sentences(view, language)
            .map((sentence) => (sentence ? sentence.replace(/[^.!?]$/, '$&.') + ' ' : ''))
            .join('')}
        </span>
      )}
    </div>
  )
}
