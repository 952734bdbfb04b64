import { Select } from '../../controls/select.js'
import { useMessages } from '../../language/messages.js'
import { changeSettings, CHOICES, useSettings } from '../../storage/settings.js'

/** The menu for a setting whose name and values are all messages. */
export function Choice({ name }: { name: 'list' | 'length' | 'difficulty' | 'figure' | 'layout' | 'hints' | 'theme' }) {
  const t = useMessages('site')
  const value = useSettings()[name]
  return (
    <Select
      label={t(name)}
      value={value}
      options={CHOICES[name]}
      nameOf={t}
      onChange={(chosen) => changeSettings({ [name]: chosen })}
    />
  )
}
