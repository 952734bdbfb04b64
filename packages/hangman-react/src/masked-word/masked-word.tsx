import type { HangmanSlot } from 'hangman-core'
import { forwardRef } from 'react'
import { usePart } from '../part/use-part.js'
import type { PartProps } from '../part/props.js'
import { isSpace, spokenPattern } from './pattern.js'

/** The props of {@link MaskedWord}. */
export interface MaskedWordProps extends PartProps {
  /** The word, place by place. */
  slots: readonly HangmanSlot[]
}

/** The word, with a blank for each hidden letter. It shrinks, then wraps, to fit its container. */
export const MaskedWord = /* @__PURE__ */ forwardRef<HTMLDivElement, MaskedWordProps>(function MaskedWord(props, ref) {
  const [language, { slots, ...rest }] = usePart('hangman-word', props)
  const { length } = slots
  // Each word keeps the space after it, so that a phrase breaks between its words.
  const words: HangmanSlot[][] = [[]]
  for (const slot of slots) {
    words.at(-1)!.push(slot)
    if (isSpace(slot)) words.push([])
  }

  return (
    <div
      {...(length && {
        role: 'img',
        'aria-label': language.label('word', { pattern: spokenPattern(slots, language) }),
      })}
      data-size={length > 13 ? 1 : length > 8 ? 2 : 3}
      {...rest}
      dir={props.dir ?? language.lettersIn.dir}
      ref={ref}
    >
      {words.map((word, index) => (
        <span key={index} {...language.lettersIn} aria-hidden>
          {word.map((slot, place) => (
            <span key={place} className="hangman-slot" data-state={slot.state}>
              {slot.state !== 'hidden' && <span>{language.cased(slot.char)}</span>}
            </span>
          ))}
        </span>
      ))}
    </div>
  )
})
