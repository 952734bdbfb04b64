import { useRef, type KeyboardEvent } from 'react'
import { useMessages } from '../../../language/messages.js'
import { NAME_LENGTH } from './saved-list.js'

function select(input: HTMLInputElement | null): void {
  input?.focus()
  input?.select()
}

/** Takes a list's new name, on Enter or when the focus leaves. After Escape, or if it is unchanged, there is none. */
export function NameField({ name, onDone }: { name: string; onDone: (name: string | undefined) => void }) {
  const t = useMessages('lists')
  const isCancelled = useRef(false)

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (!['Enter', 'Escape'].includes(event.key) || event.nativeEvent.isComposing) return
    // Else Escape would close the dialog too, and Enter would press the button that gets the focus.
    event.preventDefault()
    isCancelled.current = event.key === 'Escape'
    event.currentTarget.closest('li')?.querySelector('button')?.focus()
  }

  return (
    <input
      ref={select}
      dir="auto"
      aria-label={t('name')}
      enterKeyHint="done"
      maxLength={NAME_LENGTH}
      defaultValue={name}
      onKeyDown={onKeyDown}
      onBlur={({ target: { value } }) => onDone(isCancelled.current || value === name ? undefined : value.trim())}
    />
  )
}
