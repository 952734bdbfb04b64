import type { HangmanSlot } from 'hangman-core'
import { forwardRef } from 'react'
import { Annotation, annotationOf } from '../part/annotation.js'
import { useBoard } from '../part/board-context.js'
import { dropIn } from '../part/entrances.js'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { numbersIn, widthsOf, wordsOf } from './lines.js'
import { spokenPattern } from './pattern.js'

/** The props of {@link MaskedWord}. */
export interface MaskedWordProps extends PartProps {
  /** The word, place by place. */
  slots: readonly HangmanSlot[]
}

/** The word, with a blank for each hidden letter, as large as its container allows. In a Board, the annotation follows it. */
export const MaskedWord = forwardRef<HTMLDivElement, MaskedWordProps>(function MaskedWord(props, ref) {
  const [language, { slots, ...rest }] = useLanguage(props)
  const { label, cased, labelsIn, lettersIn } = language
  const { answer } = useBoard()
  const words = wordsOf(slots)
  const { oneLine, twoLines } = widthsOf(words)
  const name = [label('word', { pattern: spokenPattern(slots, language) }), annotationOf(answer)]

  const draw = (slot: HangmanSlot, place: number) => (
    <span key={place} className="hangman-slot" data-state={slot.state}>
      {slot.state !== 'hidden' && <span ref={slot.state === 'found' ? dropIn : undefined}>{cased(slot.char)}</span>}
    </span>
  )
  // In a right-to-left phrase too, a number reads left to right.
  const drawRightToLeft = (word: HangmanSlot[]) =>
    numbersIn(word).map((group, index) => (
      <span key={index} className="hangman-piece" dir={group.isNumber ? 'ltr' : undefined}>
        {group.slots.map(draw)}
      </span>
    ))

  return (
    <div
      {...(slots.length > 0 && { role: 'img', 'aria-label': name.filter(Boolean).join('. ') })}
      data-one-line={oneLine}
      data-two-lines={twoLines}
      lang={labelsIn.lang}
      dir={lettersIn.dir}
      {...rest}
      ref={ref}
      className={classes('hangman-word', rest)}
    >
      {words.map((word, index) => (
        <span key={index} className="hangman-run" lang={lettersIn.lang} translate="no" aria-hidden>
          {(rest.dir ?? lettersIn.dir) === 'rtl' ? drawRightToLeft(word) : word.map(draw)}
        </span>
      ))}
      <Annotation word={answer} lang={lettersIn.lang} />
    </div>
  )
})
