import type { ButtonHTMLAttributes } from 'react'

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> {
  onPress?: () => void
}

/**
 * A button that submits no form, and keeps the focus when disabled. A double click or a held key presses it once,
 * since the first press may have turned "New word" into "Give up".
 */
export function Button({ onPress, disabled, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className="hangman-button"
      // Safari focuses a clicked button only if it has a tabindex.
      tabIndex={0}
      aria-disabled={disabled || undefined}
      onClick={(event) => !disabled && event.detail < 2 && onPress?.()}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      {...rest}
    />
  )
}
