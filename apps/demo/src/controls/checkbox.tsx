import { useId } from 'react'

interface CheckboxProps {
  label: string
  /** A line of explanation under the label. */
  note?: string
  checked: boolean
  onChange: (checked: boolean) => void
  disabled?: boolean
}

/** A labelled checkbox. */
export function Checkbox({ label, note, onChange, ...state }: CheckboxProps) {
  const id = useId()
  return (
    <div className="checkbox">
      <input
        id={id}
        type="checkbox"
        aria-describedby={note && `${id}-note`}
        onChange={({ target }) => onChange(target.checked)}
        {...state}
      />
      <label htmlFor={id}>{label}</label>
      {note && <small id={`${id}-note`}>{note}</small>}
    </div>
  )
}
