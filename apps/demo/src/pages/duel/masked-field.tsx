import type { ComponentProps } from 'react'

// A password field is the last resort: it calls up password managers, and on a Mac it takes only Latin letters.
const CAN_MASK_TEXT = CSS.supports('-webkit-text-security', 'disc')

interface MaskedFieldProps extends ComponentProps<'input'> {
  label: string
  shown: boolean
}

/** A text field that shows dots until it is `shown`, and that the browser neither remembers nor corrects. */
export function MaskedField({ label, shown, ...rest }: MaskedFieldProps) {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        type={shown || CAN_MASK_TEXT ? 'text' : 'password'}
        className={shown ? undefined : 'masked'}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        {...rest}
      />
    </label>
  )
}
