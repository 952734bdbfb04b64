import { useSiteMessages } from '../app/use-site-messages.js'
import { LANGUAGE_CODES, LANGUAGE_NAMES } from '../language/codes.js'
import { Checkbox } from '../ui/checkbox.js'
import { Select } from '../ui/select.js'
import { Choice } from './choice.js'
import { changeSettings, useSettings } from './settings.js'

/** The settings that apply at once, on every page. */
export function GeneralSettings() {
  const t = useSiteMessages()
  const settings = useSettings()
  return (
    <>
      <div className="fields">
        <Select
          label={t('language')}
          value={settings.language}
          options={LANGUAGE_CODES}
          nameOf={(code) => LANGUAGE_NAMES[code]}
          langOf={String}
          onChange={(language) => changeSettings({ language })}
        />
        <Choice name="theme" />
        <Choice name="figure" />
        <Choice name="layout" />
        <Choice name="hints" />
      </div>
      <Checkbox
        label={t('pageKeys')}
        note={t('pageKeysNote')}
        checked={settings.pageKeys}
        onChange={(pageKeys) => changeSettings({ pageKeys })}
      />
    </>
  )
}
