import { useSiteMessages } from '../app/use-site-messages.js'
import { Select } from '../ui/select.js'
import { changeSettings, CHOICES, useSettings } from './settings.js'

/** The menu for a setting whose name and values are all messages. */
export function Choice({ name }: { name: 'length' | 'figure' | 'layout' | 'hints' | 'theme' }) {
  const t = useSiteMessages()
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
