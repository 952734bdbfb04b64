import type { HangmanKey } from 'hangman-core'
import { memo } from 'react'
import type { Components } from '../part/components.js'
import type { Language } from '../part/language.js'

interface OwnKeyProps extends HangmanKey {
  language: Language
  /** The host's own key, if there is one. */
  Custom: Components['Key']
  disabled: boolean
  /** Whether the key was pressed, and a server has yet to answer. */
  isPending: boolean
  isTabStop: boolean
  describedBy: string | undefined
  onPress: (letter: string) => void
  onFocus: (letter: string) => void
}

/** One key. Its props are primitives and stable functions, so a guess re-renders only the keys that changed. */
export const Key = memo(function Key(props: OwnKeyProps) {
  const { letter, state, language, Custom, disabled, isPending, isTabStop, describedBy, onPress, onFocus } = props
  const text = language.cased(letter)
  const attributes = {
    type: 'button',
    'data-letter': letter,
    'data-state': state,
    'data-pending': isPending || undefined,
    // A used key is named in the language of the labels.
    ...(state === 'unused'
      ? // Orca would read the description in place of a name of one character.
        { lang: language.lettersIn.lang, 'aria-label': describedBy && `${text}\u00a0` }
      : { 'aria-label': language.label(state, { letter: text }) }),
    // A browser that translates the page would turn "Y" into "and".
    translate: 'no',
    // A natively disabled button would lose the focus, and typing would stop.
    'aria-disabled': disabled || undefined,
    'aria-describedby': describedBy,
    tabIndex: isTabStop ? 0 : -1,
    onClick: () => onPress(letter),
    onFocus: () => onFocus(letter),
    children: text,
  } as const

  if (Custom) return <Custom {...attributes} letter={letter} state={state} />
  return <button {...attributes} className="hangman-key" />
})
