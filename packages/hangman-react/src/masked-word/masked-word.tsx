import type { HangmanSlot } from 'hangman-core'
import { forwardRef } from 'react'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { isSpace, spokenPattern } from './pattern.js'

/** The props of {@link MaskedWord}. */
export interface MaskedWordProps extends PartProps {
  /** The word, place by place. */
  slots: readonly HangmanSlot[]
}

/** Groups slots into words, each with the space after it, so that a phrase breaks between its words. */
function wordsOf(slots: readonly HangmanSlot[]): HangmanSlot[][] {
  const words: HangmanSlot[][] = [[]]
  for (const slot of slots) {
    words.at(-1)?.push(slot)
    if (isSpace(slot)) words.push([])
  }
  return words
}

/** The word, with a blank for each hidden letter. It shrinks, then wraps, to fit its container. */
export const MaskedWord = forwardRef<HTMLDivElement, MaskedWordProps>(function MaskedWord(props, ref) {
  const [language, { slots, ...rest }] = useLanguage(props)
  const { length } = slots

  return (
    <div
      {...(length > 0 && {
        role: 'img',
        'aria-label': language.label('word', { pattern: spokenPattern(slots, language) }),
      })}
      data-length={length > 13 ? 'long' : length > 8 ? 'medium' : 'short'}
      lang={language.labelsIn.lang}
      dir={language.lettersIn.dir}
      {...rest}
      ref={ref}
      className={classes('hangman-word', rest)}
    >
      {wordsOf(slots).map((word, index) => (
        <span key={index} className="hangman-run" lang={language.lettersIn.lang} aria-hidden>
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
