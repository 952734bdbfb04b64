import type { Args } from '@storybook/react-vite'
import { purposeOf, type Control } from './controls.js'

interface FieldProps {
  name: string
  control: Control
  value: Args[string]
  onChange: (value: unknown) => void
}

function Input({ name, control, value, onChange }: FieldProps) {
  if ('options' in control) {
    return (
      <select id={name} value={value} onChange={({ target }) => onChange(target.value)}>
        {control.options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    )
  }
  if (control.type === 'boolean') {
    return <input id={name} type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
  }
  const read = (text: string) => (control.type === 'text' || text === '' ? text : Number(text))
  return (
    <input
      id={name}
      {...control}
      placeholder={name === 'words' ? purposeOf('Hangman', name) : undefined}
      defaultValue={value}
      onChange={({ target }) => onChange(read(target.value))}
    />
  )
}

interface FieldsProps {
  controls: Record<string, Control>
  args: Args
  onChange: (args: Args) => void
}

/** The controls, close enough to the story to see what each does. */
export function Fields({ controls, args, onChange }: FieldsProps) {
  const all = Object.entries(controls)
  const isSwitch = ([, { type }]: [string, Control]) => type === 'boolean'
  if (all.length === 0) return null
  return (
    <div className="manual-fields manual-controls">
      {[...all.filter((each) => !isSwitch(each)), ...all.filter(isSwitch)].map(([name, control]) => (
        <div key={name} data-type={control.type}>
          <label htmlFor={name}>{name}</label>
          {control.type === 'range' && <span aria-hidden>{args[name]}</span>}
          <Input
            name={name}
            control={control}
            value={args[name]}
            onChange={(value) => onChange({ ...args, [name]: value })}
          />
        </div>
      ))}
    </div>
  )
}
