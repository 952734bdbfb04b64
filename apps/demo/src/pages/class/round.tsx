import { Score } from 'hangman-react'
import { useState } from 'react'
import { Dialog } from '../../controls/dialog.js'
import { Icon } from '../../controls/icon.js'
import { GameScreen } from '../../game/game-screen.js'
import { useMessages } from '../../language/messages.js'
import { unplayedIn } from './report.js'
import { Results } from './results.js'
import type { Lesson } from './use-lesson.js'

/** The round on screen. The summary is at hand all along, for a lesson that ends before the list does. */
export function Round({ lesson }: { lesson: Lesson }) {
  const t = useMessages('class')
  const [looking, setLooking] = useState(false)
  const { link, game } = lesson
  const { results, totalRounds = 0 } = game
  const played = totalRounds - unplayedIn(game)

  const score = (
    <>
      <span className="round-count">
        {t('round', { number: game.answer ? played : played + 1, total: totalRounds })}
      </span>
      <Score lives={game.lives} />
    </>
  )
  return (
    <>
      {link.title && (
        <p className="round-title" dir="auto" aria-hidden>
          {link.title}
        </p>
      )}
      <GameScreen
        game={{ ...game, restart: undefined }}
        figure={link.figure}
        hints={link.hints}
        score={score}
        confirmGiveUp
      >
        {game.finished ? (
          <button type="button" className="button primary" onClick={lesson.goToSummary}>
            {t('summary')}
          </button>
        ) : (
          results.length > 0 && (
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
          <Results lesson={lesson} onLeave={() => setLooking(false)} />
        </Dialog>
      )}
    </>
  )
}
