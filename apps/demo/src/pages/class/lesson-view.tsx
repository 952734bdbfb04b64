import { useEffect, useRef } from 'react'
import { Page } from '../../controls/page.js'
import type { OpenedGame } from '../../game/link/code.js'
import { useMessages } from '../../language/messages.js'
import { Results } from './results.js'
import { Round } from './round.js'
import { useLesson } from './use-lesson.js'

/** A link's game: its rounds, then the summary. */
export function LessonView({ opened }: { opened: OpenedGame }) {
  const site = useMessages('site')
  const t = useMessages('class')
  const lesson = useLesson(opened)
  const view = lesson.atSummary ? 'summary' : 'round'

  // The focus follows a change of view, but is not taken on arrival: in a frame, that would scroll the host page.
  const shown = useRef(view)
  useEffect(() => {
    if (shown.current !== view) document.querySelector<HTMLElement>('.hangman, .summary h2')?.focus()
    shown.current = view
  }, [view])

  return (
    <Page title={opened.game.title || site('site')} fill={!lesson.atSummary}>
      {!lesson.atSummary ? (
        <Round lesson={lesson} />
      ) : (
        <section className="card stack narrow summary">
          <h2 tabIndex={-1}>{t('summary')}</h2>
          <Results lesson={lesson} />
        </section>
      )}
    </Page>
  )
}
