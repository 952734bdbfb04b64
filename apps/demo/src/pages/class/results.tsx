import { Summary } from 'hangman-react'
import { useState } from 'react'
import { CopyButton } from '../../controls/copy-button.js'
import { Dialog } from '../../controls/dialog.js'
import { useLanguage } from '../../language/language.js'
import { useMessages } from '../../language/messages.js'
import { NAME_LENGTH } from './progress.js'
import { reportOf, unplayedIn } from './report.js'
import type { Lesson } from './use-lesson.js'

/** The results so far, to copy for the teacher, and the ways to play on. */
export function Results({ lesson, onLeave }: { lesson: Lesson; onLeave?: () => void }) {
  const t = useMessages('class')
  const [confirming, setConfirming] = useState(false)
  const { link, game, name, atSummary } = lesson
  const { locale } = useLanguage()
  const unplayed = unplayedIn(game)

  function restart() {
    lesson.restart()
    onLeave?.()
  }

  return (
    <>
      <Summary game={{ ...game, finished: atSummary }} locale={locale} letterCase="as-written" />
      {unplayed > 0 && <p>{t('unplayed', { count: unplayed })}</p>}
      <label className="field summary-name">
        <span>{t('name')}</span>
        <input dir="auto" maxLength={NAME_LENGTH} value={name} onChange={({ target }) => lesson.rename(target.value)} />
      </label>
      <div className="row">
        <CopyButton primary text={reportOf(link.title, name, game, t)}>
          {t('copy')}
        </CopyButton>
        <button type="button" className="button" aria-haspopup="dialog" onClick={() => setConfirming(true)}>
          {t('restart')}
        </button>
      </div>
      {confirming && (
        <Dialog title={t('restart')} onClose={() => setConfirming(false)}>
          <p>{t('restartWarning')}</p>
          <p>
            <button type="button" className="button primary" onClick={restart}>
              {t('restart')}
            </button>
          </p>
        </Dialog>
      )}
    </>
  )
}
