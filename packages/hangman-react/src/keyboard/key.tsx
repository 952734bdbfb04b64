import type { HangmanKey } from 'hangman-core'
import { memo } from 'react'

interface KeyProps extends HangmanKey {
  text: string
  name: string | undefined
  lang: string | undefined
  disabled: boolean
  isTabStop: boolean
  onPress: (letter: string) => void
  onFocus: (letter: string) => void
}

/** One key. Its props are plain values and steady functions, so a guess renders only the keys that it changes. */
export const Key = memo(function Key(props: KeyProps) {
  const { letter, state, text, name, lang, disabled, isTabStop, onPress, onFocus } = props
  return (
    <button
      type="button"
      className="hangman-key"
      data-letter={letter}
      data-state={state}
      lang={lang}
      aria-label={name}
      // A natively disabled button would lose the focus, and typing would stop.
      aria-disabled={disabled || undefined}
      tabIndex={isTabStop ? 0 : -1}
      onClick={() => disabled || onPress(letter)}
      onFocus={() => onFocus(letter)}
    >
      {text}
    </button>
  )
})
