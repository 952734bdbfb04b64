import { lazy, Suspense, useState } from 'react'
import { Page } from '../../controls/page.js'
import { useServer } from '../../game/live/server.js'
import { useWordLanguage } from '../../language/word-language.js'
import { useMessages } from '../../language/messages.js'
import { useSettings } from '../../storage/settings.js'
import { useStore } from '../../storage/store.js'
import { DuelGame } from './duel-game.js'
import { matchStore, playFor, rivalOf, type Seat } from './match.js'
import { Scoreboard } from './scoreboard.js'
import { SecretForm } from './secret-form.js'
import './duel.css'

const TwoDevices = lazy(() => import('./two-devices.js'))

/** Two players at one screen: one chooses a word, the other guesses, and they swap. */
export default function DuelPage() {
  const site = useMessages('site')
  const t = useMessages('duel')
  const { locale } = useWordLanguage()
  const { lives } = useSettings()
  const match = useStore(matchStore)
  const server = useServer()
  const { guesser } = match
  const nameOf = (seat: Seat) => match.names[seat].trim() || t('player', { number: seat + 1 })
  const [resets, setResets] = useState(0)
  const guessing = match.games[guesser].round !== null

  return (
    <Page title={site('duel')} fill={guessing}>
      {guessing ? (
        <DuelGame match={match} nameOf={nameOf} />
      ) : (
        <div className="duel">
          {/* What was typed is one player's secret, and goes when the roles may have changed. */}
          <SecretForm
            key={`${guesser} ${resets}`}
            chooser={nameOf(rivalOf(guesser))}
            guesser={nameOf(guesser)}
            onStart={(word) => playFor(guesser, { type: 'newWord', word, alphabet: locale.alphabet, maxWrong: lives })}
          />
          <Scoreboard match={match} onReset={() => setResets(resets + 1)} />
          <Suspense>{server && <TwoDevices server={server} />}</Suspense>
        </div>
      )}
    </Page>
  )
}
