import { useState } from 'react'
import { CopyButton } from '../../controls/copy-button.js'
import { Dialog } from '../../controls/dialog.js'
import { useMessages } from '../../language/messages.js'
import { NAME_LENGTH } from './progress.js'
import { reportOf, sectionsOf } from './report.js'
import { ResultTable } from './result-table.js'
import type { Lesson } from './use-lesson.js'

/** The results so far, to copy for the teacher, and the ways to play on. */
export function Summary({ lesson, onLeave }: { lesson: Lesson; onLeave?: () => void }) {
  const t = useMessages('class')
  const [confirming, setConfirming] = useState(false)
  const { link, game, name, atSummary } = lesson
  const sections = sectionsOf(game, t)

  function restart() {
    lesson.restart()
    onLeave?.()
  }

  return (
    <>
      {sections.map((section) => (
        <ResultTable key={section.heading} section={section} lang={link.alphabet.lang} />
      ))}
      <label className="field summary-name">
        <span>{t('name')}</span>
        <input dir="auto" maxLength={NAME_LENGTH} value={name} onChange={({ target }) => lesson.rename(target.value)} />
      </label>
      <div className="row">
        <CopyButton primary text={reportOf(link.title, name, sections, t)}>
          {t('copy')}
        </CopyButton>
        {atSummary && sections.at(-1)?.rows.some(({ won }) => !won) && (
          <button type="button" className="button" onClick={game.replayLost}>
            {t('replayLost')}
          </button>
        )}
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
