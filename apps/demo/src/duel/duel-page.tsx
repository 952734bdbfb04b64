import { useSiteMessages } from '../app/use-site-messages.js'
import { useStore } from '../storage/store.js'
import { Page } from '../ui/page.js'
import { DuelGame } from './duel-game.js'
import { matchStore, rivalOf, type Seat } from './match.js'
import { Scoreboard } from './scoreboard.js'
import { SecretForm } from './secret-form.js'
import { useDuelMessages } from './use-duel-messages.js'
import './duel.css'

/** Two players at one screen: one chooses a word, the other guesses, and they swap. */
export default function DuelPage() {
  const site = useSiteMessages()
  const t = useDuelMessages()
  const match = useStore(matchStore)
  const nameOf = (seat: Seat) => match.names[seat].trim() || t('player', { number: seat + 1 })
  const guessing = match.games[match.guesser].round !== null

  return (
    <Page title={site('duel')} fill={guessing}>
      {guessing ? (
        <DuelGame match={match} nameOf={nameOf} />
      ) : (
        <div className="duel">
          <SecretForm chooser={nameOf(rivalOf(match.guesser))} guesser={nameOf(match.guesser)} />
          <Scoreboard match={match} />
        </div>
      )}
    </Page>
  )
}
