import { useRef, type KeyboardEvent } from 'react'
import { isComposing } from '../../controls/is-composing.js'

interface InlineFieldProps {
  label: string
  text: string
  maxLength?: number
  /** Gets the new text. After Escape, or if it is unchanged, there is none. */
  onDone: (text: string | undefined) => void
}

function select(input: HTMLInputElement | null): void {
  input?.focus()
  input?.select()
}

/** Edits a text where it stands, until Enter or until the focus leaves. Enter moves the focus to the nearest button. */
export function InlineField({ label, text, maxLength, onDone }: InlineFieldProps) {
  const isCancelled = useRef(false)

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (!['Enter', 'Escape'].includes(event.key) || isComposing(event.nativeEvent)) return
    // Else Escape would close a dialog too, and Enter would press the button that gets the focus.
    event.preventDefault()
    isCancelled.current = event.key === 'Escape'
    event.currentTarget.parentElement?.querySelector('button')?.focus()
  }

  return (
    <input
      ref={select}
      dir="auto"
      aria-label={label}
      enterKeyHint="done"
      autoCapitalize="off"
      maxLength={maxLength}
      defaultValue={text}
      onKeyDown={onKeyDown}
      onBlur={({ target: { value, defaultValue } }) =>
        onDone(isCancelled.current || value === defaultValue ? undefined : value.trim())
      }
    />
  )
}
