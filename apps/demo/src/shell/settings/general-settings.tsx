import { Checkbox } from '../../controls/checkbox.js'
import { useMessages } from '../../language/messages.js'
import { changeSettings, useSettings } from '../../storage/settings.js'
import { Choice } from './choice.js'
import { SiteLanguageMenu, WordLanguageMenu } from './language-menus.js'

/** The settings that apply at once. A pupil is not offered those that the link has set. */
export function GeneralSettings({ forPupil }: { forPupil?: boolean }) {
  const t = useMessages('site')
  const settings = useSettings()
  return (
    <>
      <div className="fields">
        <SiteLanguageMenu />
        {!forPupil && <WordLanguageMenu />}
        <Choice name="theme" />
        {!forPupil && <Choice name="figure" />}
        <Choice name="layout" />
        {!forPupil && <Choice name="hints" />}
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
