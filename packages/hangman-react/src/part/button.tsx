import { forwardRef, type KeyboardEvent, type MouseEvent } from 'react'
import { useBoard } from './board-context.js'
import type { ButtonProps } from './components.js'
import { classes } from './props.js'

interface OwnButtonProps extends ButtonProps {
  disabled?: boolean
  onPress?: (button: HTMLElement) => void
}

/**
 * The game's button. It never submits a form, and stays focusable when disabled. It is disabled while its Board is
 * paused or disabled. A double click or a held key presses it once. It renders `components.Button`, if the app has one.
 */
export const Button = forwardRef<HTMLButtonElement, OwnButtonProps>(function Button(props, ref) {
  const { onPress, disabled, ...rest } = props
  const board = useBoard()
  const { components } = board
  const isOff = disabled || board.isOff
  const attributes = {
    type: 'button' as const,
    // Safari focuses a clicked button only if it has a tabindex.
    tabIndex: 0,
    'aria-disabled': isOff || undefined,
    ...rest,
    ref,
    onClick(event: MouseEvent<HTMLButtonElement>) {
      rest.onClick?.(event)
      if (!isOff && event.detail < 2) onPress?.(event.currentTarget)
    },
    onKeyDown(event: KeyboardEvent<HTMLButtonElement>) {
      rest.onKeyDown?.(event)
      if (event.repeat && event.key === 'Enter') event.preventDefault()
    },
  }

  if (components?.Button) return <components.Button {...attributes} />
  return <button {...attributes} className={classes('hangman-button', rest)} />
})
