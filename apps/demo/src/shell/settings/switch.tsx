import { Checkbox } from '../../controls/checkbox.js'
import { useMessages } from '../../language/messages.js'
import { changeSettings, useSettings } from '../../storage/settings.js'

/** The checkbox for a setting that is on or off, with its note if it has one. */
export function Switch({ name }: { name: 'solve' | 'sounds' | 'speech' | 'pageKeys' | 'evil' | 'service' }) {
  const t = useMessages('site')
  const isOn = useSettings()[name]
  const note = `${name}Note`
  return (
    <Checkbox
      label={t(name)}
      note={t.has(note) ? t(note) : undefined}
      checked={isOn}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  )
}
