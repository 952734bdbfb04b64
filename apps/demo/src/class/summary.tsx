import { useState } from 'react'
import { CopyButton } from '../ui/copy-button.js'
import { Dialog } from '../ui/dialog.js'
import { lostWords } from './lesson.js'
import { NAME_LENGTH } from './progress.js'
import { reportOf, sectionsOf } from './report.js'
import { ResultTable } from './result-table.js'
import { useClassMessages } from './use-class-messages.js'
import type { Lesson } from './use-lesson.js'

/** The results so far, to copy for the teacher, and the ways to play on. */
export function Summary({ lesson }: { lesson: Lesson }) {
  const t = useClassMessages()
  const [confirming, setConfirming] = useState(false)
  const { game, name, results, current } = lesson
  const sections = sectionsOf(lesson, t)

  return (
    <>
      {sections.map((section) => (
        <ResultTable key={section.heading} section={section} lang={game.alphabet.lang} />
      ))}
      <label className="field summary-name">
        <span>{t('name')}</span>
        <input dir="auto" maxLength={NAME_LENGTH} value={name} onChange={({ target }) => lesson.rename(target.value)} />
      </label>
      <div className="row">
        <CopyButton primary text={reportOf(game.title, name, sections, t)}>
          {t('copy')}
        </CopyButton>
        {!current && lostWords(results.at(-1)).length > 0 && (
          <button type="button" className="button" onClick={lesson.replayLost}>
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
            <button type="button" className="button primary" onClick={lesson.restart}>
              {t('restart')}
            </button>
          </p>
        </Dialog>
      )}
    </>
  )
}
