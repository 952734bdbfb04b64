import type { HangmanKey } from 'hangman-core'
import { useCallback, useInsertionEffect, useRef, useState } from 'react'
import { useBoard, useBoardGame, useFromBoard } from '../part/board-context.js'
import { forwardPart } from '../part/forward-part.js'
import { keyFor } from '../part/key-for.js'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { moveFocus } from './arrows.js'
import { Key } from './key.js'
import { arrange } from './rows.js'
import { useOverlappingTaps } from './use-overlapping-taps.js'

/** The props of {@link Keyboard}. */
export interface KeyboardProps extends PartProps {
  /** The keys, each with its state. */
  keys: readonly HangmanKey[]
  /** Called with the lower-case letter of an unused key. */
  onGuess?: (letter: string) => void
  /** Disables every key. Keys can still be focused, and read by a screen reader. */
  disabled?: boolean
  /**
   * The order of the keys: alphabetical, or the language's own keyboard layout.
   * @defaultValue `'alphabetical'`
   */
  layout?: 'alphabetical' | 'national'
}

/**
 * The on-screen keyboard. It is one tab stop, and the arrow keys move between its keys. Without `keys`, it uses the
 * surrounding Board's game.
 */
export const Keyboard = forwardPart<HTMLDivElement, KeyboardProps, 'keys'>(function Keyboard(props, ref) {
  const game = useBoardGame(props.keys === undefined)
  const [language, { keys: given, onGuess = game?.guess, disabled: isDisabled, layout, ...rest }] = useLanguage(props)
  const keys = useFromBoard('keys', given, (fromBoard) => fromBoard.keys)
  const disabled = isDisabled ?? (game && (game.status !== 'playing' || !onGuess))
  const { label, alphabet, labelsIn, lettersIn } = language
  const board = useBoard()
  const isOff = Boolean(disabled || board.isOff || board.loading || board.isHidden)
  const national = layout === 'national' ? alphabet.rows : undefined
  const rows = arrange(keys, national)
  const pending = game?.pending?.map((move) => move.type === 'guess' && keyFor(move.letter, game)?.letter)
  const [focused, setFocused] = useState<string>()
  // Orca reads only the focused element's description, and reads it twice if it is added together with the focus. So
  // the tab stop gets its description in advance. It is removed once the focus moves to another key.
  const [described, setDescribed] = useState<'toolbar' | 'key' | 'none'>('key')
  const tabStop = keys.find(({ letter }) => letter === focused) ?? rows[0]?.[0]

  // Give the keys a stable callback, so that rendering the keyboard does not re-render every key.
  const latest = useRef<(letter: string) => void>(undefined)
  useInsertionEffect(() => {
    latest.current = (letter) => {
      if (!isOff && keys.some((key) => key.letter === letter && key.state === 'unused')) onGuess?.(letter)
    }
  })
  const press = useCallback((letter: string) => latest.current?.(letter), [])
  const taps = useOverlappingTaps(press)

  return (
    <div
      // A toolbar takes a screen reader out of browse mode, which would swallow the letters.
      role="toolbar"
      aria-label={label('keyboard')}
      aria-describedby={described === 'toolbar' ? board.descriptionId : undefined}
      tabIndex={-1}
      data-layout={national ? 'national' : 'alphabetical'}
      lang={labelsIn.lang}
      dir={lettersIn.dir}
      {...rest}
      ref={ref}
      className={classes('hangman-keyboard', rest)}
      onKeyDown={(event) => {
        rest.onKeyDown?.(event)
        moveFocus(event)
      }}
      onFocus={(event) => {
        rest.onFocus?.(event)
        const { target, currentTarget, relatedTarget } = event
        if (currentTarget.contains(relatedTarget)) setDescribed('none')
        else if (target === currentTarget) setDescribed('toolbar')
      }}
      onBlur={(event) => {
        rest.onBlur?.(event)
        setDescribed('key')
      }}
      onPointerDown={(event) => {
        rest.onPointerDown?.(event)
        taps.onPointerDown(event)
      }}
      onPointerUp={(event) => {
        rest.onPointerUp?.(event)
        taps.onPointerUp(event)
      }}
    >
      {rows.map((row, index) => (
        <div key={index} className="hangman-row">
          {row.map((key) => (
            <Key
              key={key.letter}
              {...key}
              language={language}
              Custom={board.components?.Key}
              disabled={isOff || key.state !== 'unused'}
              isPending={key.state === 'unused' && Boolean(pending?.includes(key.letter))}
              isTabStop={key === tabStop}
              describedBy={key === tabStop && described === 'key' ? board.descriptionId : undefined}
              onPress={press}
              onFocus={setFocused}
            />
          ))}
        </div>
      ))}
    </div>
  )
})
