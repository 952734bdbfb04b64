import { useMemo } from 'react'
import { Icon } from '../../controls/icon.js'
import { Page } from '../../controls/page.js'
import type { OpenedGame } from '../../game/link/code.js'
import { optionsOf } from '../../game/link/game.js'
import { useMessages } from '../../language/messages.js'
import { standingOf, type Match, type Step } from './match.js'
import { Ranking } from './ranking.js'
import { changeMatch } from './saved-matches.js'
import { TeamRound } from './team-round.js'

interface MatchViewProps {
  opened: OpenedGame
  match: Match
  onRestart: () => void
}

/** A match: its rounds, then the ranking. */
export function MatchView({ opened: { game: link, id }, match, onRestart }: MatchViewProps) {
  const t = useMessages('teams')
  const standing = useMemo(() => standingOf(optionsOf(link), match), [link, match])
  const names = match.names.map((name, team) => name || t('team', { number: team + 1 }))

  const change = (steps: (before: Step[]) => Step[]) =>
    changeMatch(id, (saved) => saved && { ...saved, steps: steps(saved.steps) })
  const undo = () => change(() => standing.steps.slice(0, -1))

  return (
    <Page title={link.title || t('teams')} fill>
      {standing.isOver ? (
        <Ranking names={names} points={standing.points} onBack={undo} onRestart={onRestart} />
      ) : (
        <TeamRound link={link} names={names} standing={standing} onStep={(step) => change((steps) => [...steps, step])}>
          <button
            type="button"
            className="button"
            data-costly
            aria-disabled={standing.steps.length === 0}
            onClick={undo}
          >
            <Icon name="undo" />
            {t('undo')}
          </button>
        </TeamRound>
      )}
    </Page>
  )
}
