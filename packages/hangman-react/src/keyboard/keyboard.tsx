import type { HangmanKey } from 'hangman-core'
import { forwardRef, useState, type SyntheticEvent } from 'react'
import { Button } from '../part/button.js'
import { usePart } from '../part/use-part.js'
import type { PartProps } from '../part/props.js'
import { moveFocus } from './arrows.js'
import { arrange } from './rows.js'

/** The props of {@link Keyboard}. */
export interface KeyboardProps extends PartProps {
  /** The alphabet, key by key. */
  keys: readonly HangmanKey[]
  /** Called with the lower-case letter of an unused key. */
  onGuess?: (letter: string) => void
  /** Turns every key off. They can still be focused and read. */
  disabled?: boolean
  /** Dictionary order (the default), or the rows of the language's own keyboard. */
  layout?: 'alphabetical' | 'national'
}

/** The keys on screen. They are one tab stop, and the arrows move among them. */
export const Keyboard = /* @__PURE__ */ forwardRef<HTMLDivElement, KeyboardProps>(function Keyboard(props, ref) {
  const [language, { keys, onGuess, disabled, layout, ...rest }] = usePart('hangman-keyboard', props)
  const { label, cased, alphabet, lettersIn } = language
  const rows = arrange(keys, layout === 'national' ? alphabet.rows : [])
  const [focused, setFocused] = useState<string>()
  const tabStop = keys.find((key) => key.letter === focused) ?? rows[0]?.[0]
  const keyAt = (event: SyntheticEvent) =>
    keys.find((key) => key.letter === (event.target as HTMLElement).dataset.letter)

  // The toolbar hears its keys, so that their props are plain values, and a guess renders only those that change.
  return (
    // oxlint-disable-next-line jsx-a11y/interactive-supports-focus -- the focus roves among its keys
    <div
      // A toolbar takes a screen reader out of browse mode, which would swallow the letters.
      role="toolbar"
      aria-label={label('keyboard')}
      {...rest}
      dir={props.dir ?? lettersIn.dir}
      ref={ref}
      onKeyDown={(event) => {
        rest.onKeyDown?.(event)
        moveFocus(event)
      }}
      onFocus={(event) => {
        rest.onFocus?.(event)
        setFocused(keyAt(event)?.letter)
      }}
      onClick={(event) => {
        rest.onClick?.(event)
        const key = keyAt(event)
        if (!disabled && key?.state === 'unused') onGuess?.(key.letter)
      }}
    >
      {rows.map((row, index) => (
        <div key={index}>
          {row.map((key) => (
            <Button
              key={key.letter}
              className="hangman-key"
              data-letter={key.letter}
              data-state={key.state}
              {...(key.state === 'unused'
                ? { ...lettersIn, disabled }
                : { 'aria-label': label(key.state, { letter: cased(key.letter) }), disabled: true })}
              tabIndex={key === tabStop ? 0 : -1}
            >
              {cased(key.letter)}
            </Button>
          ))}
        </div>
      ))}
    </div>
  )
})
