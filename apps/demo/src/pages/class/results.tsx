import { Summary } from 'hangman-react'
import { useRef, useState } from 'react'
import { CopyButton } from '../../controls/copy-button.js'
import { NAME_LENGTH } from '../../game/result/hand-in.js'
import { useLanguage } from '../../language/language.js'
import { useMessages } from '../../language/messages.js'
import { HandInPanel } from './hand-in-panel.js'
import { reportOf, unplayedIn } from './report.js'
import { StartAgain } from './start-again.js'
import type { Lesson } from './use-lesson.js'

/** The results so far, to hand in to the teacher, and the ways to play on. */
export function Results({ lesson }: { lesson: Lesson }) {
  const t = useMessages('class')
  const [handingIn, setHandingIn] = useState(false)
  const nameField = useRef<HTMLInputElement>(null)
  const { link, game, name, atSummary } = lesson
  const { locale } = useLanguage()
  const unplayed = unplayedIn(game)

  function handIn() {
    setHandingIn(true)
    if (!name.trim()) nameField.current?.focus()
  }

  return (
    <>
      <Summary game={{ ...game, finished: atSummary }} locale={locale} letterCase="as-written" />
      {unplayed > 0 && <p>{t('unplayed', { count: unplayed })}</p>}
      <label className="field summary-name">
        <span>{t('name')}</span>
        <input
          ref={nameField}
          dir="auto"
          autoComplete="off"
          maxLength={NAME_LENGTH}
          value={name}
          onChange={({ target }) => lesson.rename(target.value)}
        />
      </label>
      <div className="row">
        <button
          type="button"
          className={handingIn ? 'button' : 'button primary'}
          aria-expanded={handingIn}
          onClick={handIn}
        >
          {t('handIn')}
        </button>
        <CopyButton text={reportOf(link.title, name, game, t)}>{t('copy')}</CopyButton>
        {atSummary && <StartAgain name={name} onRestart={lesson.restart} />}
      </div>
      {handingIn && <HandInPanel lesson={lesson} />}
    </>
  )
}
