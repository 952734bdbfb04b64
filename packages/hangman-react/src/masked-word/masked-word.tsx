import type { HangmanSlot, Word } from 'hangman-core'
import { Annotation, annotationOf } from '../part/annotation.js'
import { useBoard, useFromBoard } from '../part/board-context.js'
import { Button } from '../part/button.js'
import { dropIn } from '../part/entrances.js'
import { forwardPart } from '../part/forward-part.js'
import { useLanguage } from '../part/language.js'
import { moveFocusThen } from '../part/move-focus.js'
import { classes, type PartProps } from '../part/props.js'
import { joinedText } from './joined.js'
import { numbersIn, widthsOf, wordsOf } from './lines.js'
import { onPlaceholder, spokenPattern } from './pattern.js'

/** The props of {@link MaskedWord}. */
export interface MaskedWordProps extends PartProps {
  /** The word, with one slot for each letter or other character. */
  slots: readonly HangmanSlot[]
  /** The word of a finished round, used to show its annotation and its joined form. Defaults to the Board's answer. */
  answer?: Word
}

/**
 * Shows the word, with a blank for each hidden letter. It scales to fit its container. With `waitForStart`, it first
 * shows the "Start" button.
 */
export const MaskedWord = forwardPart<HTMLDivElement, MaskedWordProps, 'slots'>(function MaskedWord(props, ref) {
  const board = useBoard()
  const [language, { slots: given, answer = board.answer, ...rest }] = useLanguage(props)
  const allSlots = useFromBoard('slots', given, (game) => game.slots)
  const slots = board.isHidden ? [] : allSlots
  const { label, cased, alphabet, labelsIn, lettersIn } = language
  const joined = alphabet.joined ? joinedText(slots, answer) : ''
  const words = wordsOf(slots)
  const { oneLine, twoLines } = widthsOf(words)
  const name = [label('word', { pattern: spokenPattern(slots, language) }), joined, annotationOf(answer)]

  const draw = (slot: HangmanSlot, place: number) => (
    <span key={place} className="hangman-slot" data-state={slot.state}>
      {slot.state === 'hidden' && slot.signs && <span className="hangman-signs">{onPlaceholder(slot.signs)}</span>}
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
      data-joined={alphabet.joined ? '' : undefined}
      data-signs={alphabet.signs && ''}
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
      {joined && (
        <span className="hangman-joined" lang={lettersIn.lang} translate="no" aria-hidden>
          {joined}
        </span>
      )}
      {board.start && (
        <Button data-primary data-next onPress={moveFocusThen(board.start)}>
          {label('start')}
        </Button>
      )}
      <Annotation word={answer} lang={lettersIn.lang} />
    </div>
  )
})
