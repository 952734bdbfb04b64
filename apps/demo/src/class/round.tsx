import { getView, type HangmanState } from 'hangman-core'
import { Score } from 'hangman-react'
import { useState } from 'react'
import { GameScreen } from '../game/game-screen.js'
import { Dialog } from '../ui/dialog.js'
import { Icon } from '../ui/icon.js'
import { Summary } from './summary.js'
import { useClassMessages } from './use-class-messages.js'
import type { Lesson } from './use-lesson.js'

/** The round on screen. The summary is at hand all along, for a lesson that ends before the list does. */
export function Round({ lesson, state }: { lesson: Lesson; state: HangmanState }) {
  const t = useClassMessages()
  const [looking, setLooking] = useState(false)
  const { game, rounds, results, guess, surrender, goOn } = lesson
  const view = getView(state)
  const isLast = view.dealt === rounds

  const score = (
    <>
      <span className="round-count">{t('round', { number: view.dealt, total: rounds })}</span>
      <Score lives={view.lives} />
    </>
  )
  return (
    <>
      {game.title && (
        <p className="round-title" dir="auto" aria-hidden>
          {game.title}
        </p>
      )}
      <GameScreen
        game={{ ...view, guess, surrender, newWord: isLast ? undefined : goOn }}
        figure={game.figure}
        hints={game.hints}
        score={score}
      >
        {isLast && view.answer ? (
          <button type="button" className="button primary" onClick={goOn}>
            {t('summary')}
          </button>
        ) : (
          results[0]!.length > 0 && (
            <button
              type="button"
              className="button"
              aria-label={t('summary')}
              aria-haspopup="dialog"
              onClick={() => setLooking(true)}
            >
              <Icon name="chart" />
            </button>
          )
        )}
      </GameScreen>
      {looking && (
        <Dialog title={t('summary')} onClose={() => setLooking(false)}>
          <Summary lesson={lesson} />
        </Dialog>
      )}
    </>
  )
}
