import { useEffect, useRef } from 'react'
import { useSiteMessages } from '../app/use-site-messages.js'
import type { OpenedGame } from '../link/code.js'
import { Page } from '../ui/page.js'
import { Round } from './round.js'
import { Summary } from './summary.js'
import { useClassMessages } from './use-class-messages.js'
import { useLesson } from './use-lesson.js'

/** A link's game: its rounds, then the summary. */
export function LessonView({ opened }: { opened: OpenedGame }) {
  const site = useSiteMessages()
  const t = useClassMessages()
  const lesson = useLesson(opened)
  const view = lesson.current ? lesson.seed : 'summary'

  // The focus follows a change of view, but is not taken on arrival: in a frame, that would scroll the host page.
  const shown = useRef(view)
  useEffect(() => {
    if (shown.current !== view) document.querySelector<HTMLElement>('.hangman, .summary h2')?.focus()
    shown.current = view
  }, [view])

  return (
    <Page title={opened.game.title || site('site')} fill={Boolean(lesson.current)}>
      {lesson.current ? (
        <Round key={view} lesson={lesson} state={lesson.current} />
      ) : (
        <section className="card stack summary">
          <h2 tabIndex={-1}>{t('summary')}</h2>
          <Summary lesson={lesson} />
        </section>
      )}
    </Page>
  )
}
