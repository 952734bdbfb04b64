import { Choice } from './choice.js'
import { SiteLanguageMenu, WordLanguageMenu } from './language-menus.js'
import { Switch } from './switch.js'

/** The languages and the look. A pupil is not offered the settings that the link has set. */
export function GeneralSettings({ forPupil }: { forPupil?: boolean }) {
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
      <Switch name="pageKeys" />
    </>
  )
}
