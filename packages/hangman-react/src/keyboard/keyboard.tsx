import type { HangmanKey } from 'hangman-core'
import { forwardRef, useCallback, useInsertionEffect, useRef, useState } from 'react'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { moveFocus } from './arrows.js'
import { Key } from './key.js'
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
export const Keyboard = forwardRef<HTMLDivElement, KeyboardProps>(function Keyboard(props, ref) {
  const [language, { keys, onGuess, disabled = false, layout, ...rest }] = useLanguage(props)
  const { label, cased, alphabet, labelsIn, lettersIn } = language
  const national = layout === 'national' ? alphabet.rows : undefined
  const rows = arrange(keys, national)
  const [focused, setFocused] = useState<string>()
  const tabStop = keys.find(({ letter }) => letter === focused) ?? rows[0]?.[0]

  // An inline onGuess is new on every render, and must not render every key again.
  const latest = useRef(onGuess)
  useInsertionEffect(() => {
    latest.current = onGuess
  })
  const press = useCallback((letter: string) => latest.current?.(letter), [])

  return (
    // oxlint-disable-next-line jsx-a11y/interactive-supports-focus -- the focus roves among its keys
    <div
      // A toolbar takes a screen reader out of browse mode, which would swallow the letters.
      role="toolbar"
      aria-label={label('keyboard')}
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
    >
      {rows.map((row, index) => (
        <div key={index} className="hangman-row">
          {row.map((key) => {
            const text = cased(key.letter)
            const name = key.state === 'unused' ? undefined : label(key.state, { letter: text })
            return (
              <Key
                key={key.letter}
                {...key}
                text={text}
                name={name}
                lang={name ? undefined : lettersIn.lang}
                disabled={disabled || key.state !== 'unused'}
                isTabStop={key === tabStop}
                onPress={press}
                onFocus={setFocused}
              />
            )
          })}
        </div>
      ))}
    </div>
  )
})
