import { Suspense, use, useState } from 'react'
import { useUpdate } from '../../browser/offline.js'
import { Dialog } from '../../controls/dialog.js'
import { Icon } from '../../controls/icon.js'
import { useMessages } from '../../language/messages.js'
import { WordLanguageContext } from '../../language/word-language.js'
import { LanguageFailure } from '../language-failure.js'
import { Rescue } from '../rescue.js'
import { GameSettings } from './game-settings.js'
import { GeneralSettings } from './general-settings.js'
import { WordSettings } from './word-settings.js'
import './settings.css'

/** Opens the settings. A new version is offered there, and marked only by a dot here, so that it disturbs no round. */
export function SettingsButton({ forPupil }: { forPupil?: boolean }) {
  const t = useMessages('site')
  const update = useUpdate()
  const words = use(WordLanguageContext)
  const [open, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        className={forPupil ? 'button quiet' : 'button settings-button'}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="settings" />
        <span className={forPupil ? 'visually-hidden' : 'settings-label'}>{t('settings')}</span>
        {update && <span className="settings-dot" role="img" aria-label={t('updateReady')} />}
      </button>
      {open && (
        <Dialog title={t('settings')} onClose={() => setOpen(false)}>
          {update && (
            <p className="notice row centred">
              {t('updateReady')}
              <button type="button" className="button primary" onClick={update}>
                {t('update')}
              </button>
            </p>
          )}
          <LanguageFailure />
          <GeneralSettings forPupil={forPupil} />
          {forPupil ? (
            <a href="#/" target="_blank">
              {t('openSite')}
            </a>
          ) : (
            <>
              <Rescue subject={words}>
                <Suspense>
                  <WordSettings />
                </Suspense>
              </Rescue>
              <GameSettings />
            </>
          )}
        </Dialog>
      )}
    </>
  )
}
