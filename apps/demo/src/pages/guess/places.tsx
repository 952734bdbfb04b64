import type { HangmanSlot } from 'hangman-core'
import { MaskedWord } from 'hangman-react'
import type { CSSProperties } from 'react'
import { useMessages } from '../../language/messages.js'
import type { Reply } from './riddle.js'

/** The places in each row, when the rows are even and have at most `most`. */
const evenRow = (length: number, most: number) => Math.ceil(length / Math.ceil(length / most))

interface PlacesProps {
  slots: readonly HangmanSlot[]
  playing: boolean
  /** The letter that is asked for, with the places marked so far. There is none while the computer thinks. */
  draft: Reply | undefined
  onChange: (draft: Reply) => void
}

/** The word, with a checkbox laid over each blank. A marked blank shows the letter that is asked for. */
export function Places({ slots, playing, draft, onChange }: PlacesProps) {
  const t = useMessages('solver')
  const isMarked = (place: number) => draft?.places.includes(place) ?? false
  const shown = slots.map((slot, place): HangmanSlot => {
    return draft && isMarked(place) ? { state: 'found', char: draft.letter } : slot
  })
  // With more in a row, a place would be too small for a finger.
  const grid: CSSProperties & Record<`--${string}`, number> = {
    '--narrow-row': evenRow(slots.length, 9),
    '--wide-row': evenRow(slots.length, 12),
  }

  function toggle(toggled: number) {
    if (!draft) return
    // The marks stay in the order of their making, which "Undo" goes back through.
    const others = draft.places.filter((place) => place !== toggled)
    onChange({ ...draft, places: isMarked(toggled) ? others : [...others, toggled] })
  }

  return (
    <div className="guess-places" style={grid}>
      <MaskedWord slots={shown} />
      <div role="group" aria-label={draft && t('question', { letter: draft.letter })}>
        {slots.map(({ state }, place) =>
          playing && state === 'hidden' ? (
            <input
              key={place}
              type="checkbox"
              aria-label={t('place', { number: place + 1 })}
              disabled={!draft}
              checked={isMarked(place)}
              onChange={() => toggle(place)}
            />
          ) : (
            <span key={place} />
          ),
        )}
      </div>
    </div>
  )
}
