import { Progress, Score } from 'hangman-react'
import { useState } from 'react'
import { Dialog } from '../../controls/dialog.js'
import { Icon } from '../../controls/icon.js'
import { GameScreen } from '../../game/game-screen.js'
import { lookOf } from '../../game/link/game.js'
import { useMessages } from '../../language/messages.js'
import { PupilBar } from './pupil-bar.js'
import { Results } from './results.js'
import type { Lesson } from './use-lesson.js'

/** The round on screen. The summary is at hand all along, for a lesson that ends before the list does. */
export function Round({ lesson }: { lesson: Lesson }) {
  const t = useMessages('class')
  const [looking, setLooking] = useState(false)
  const { link, game } = lesson

  const score = (
    <>
      <Progress />
      <Score lives={game.lives} />
    </>
  )
  return (
    <>
      <PupilBar lesson={lesson} />
      <GameScreen game={{ ...game, restart: undefined }} look={lookOf(link)} score={score}>
        {game.finished ? (
          <button type="button" className="button primary" onClick={lesson.goToSummary}>
            {t('summary')}
          </button>
        ) : (
          game.results.length > 0 && (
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
          <Results lesson={lesson} />
        </Dialog>
      )}
    </>
  )
}
