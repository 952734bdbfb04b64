import { useId } from 'react'

interface SelectProps<Value> {
  label: string
  value: Value
  options: readonly Value[]
  /** The text for an option; the value itself unless given. */
  nameOf?: (value: Value) => string
  /** The language of an option's text, where it is not the page's. */
  langOf?: (value: Value) => string
  onChange: (value: Value) => void
  disabled?: boolean
}

/** A labelled menu whose values keep their type. */
export function Select<Value extends string | number>(props: SelectProps<Value>) {
  const { label, value, options, nameOf = String, langOf, onChange, disabled } = props
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={({ target }) => onChange(options[target.selectedIndex]!)}
      >
        {options.map((option) => (
          <option key={option} value={option} lang={langOf?.(option)}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  )
}
