import { Progress, Score } from 'hangman-react'
import type { ReactNode } from 'react'
import { useFocusRescue } from '../../controls/use-focus-rescue.js'
import { actionsFor } from '../../game/actions.js'
import { GameScreen } from '../../game/game-screen.js'
import { lookOf, type Game } from '../../game/link/game.js'
import { useLanguage } from '../../language/language.js'
import { TitleBar } from '../../game/title-bar.js'
import { useMessages } from '../../language/messages.js'
import type { Standing, Step } from './match.js'
import { Scoreboard } from './scoreboard.js'

interface TeamRoundProps {
  link: Game
  names: readonly string[]
  standing: Standing
  onStep: (step: Step) => void
  /** More buttons for the teacher. */
  children: ReactNode
}

/** The word that the teams are guessing, under their points. */
export function TeamRound({ link, names, standing, onStep, children }: TeamRoundProps) {
  const t = useMessages('teams')
  const { locale } = useLanguage()
  const { view } = standing
  useFocusRescue('.hangman')
  const game = { ...view, ...actionsFor(onStep), newWord: () => onStep({ type: 'newWord' }) }
  const finish = () => onStep({ type: 'finish' })

  return (
    <>
      <TitleBar title={link.title}>
        <Progress game={view} locale={locale} />
        {children}
        <button type="button" className="button" onClick={finish}>
          {t('ranking')}
        </button>
      </TitleBar>
      <GameScreen
        game={game}
        look={{ ...lookOf(link), allowSolve: true, confirmGiveUp: false, waitForStart: false }}
        className="teams-board"
        score={
          <>
            <Scoreboard names={names} standing={standing} />
            <Score lives={view.lives} />
          </>
        }
      >
        {view.finished && (
          <button type="button" className="button primary" onClick={finish}>
            {t('finalRanking')}
          </button>
        )}
      </GameScreen>
    </>
  )
}
