import { useSiteMessages } from '../app/use-site-messages.js'
import { GameScreen } from '../game/game-screen.js'
import { useLanguage } from '../language/language.js'
import { Coach } from '../solver/coach/coach.js'
import { useEvil } from '../solver/evil/use-evil.js'
import { Failure } from '../solver/failure.js'
import { Page } from '../ui/page.js'
import { usePlay } from './use-play.js'

function Play() {
  const t = useSiteMessages()
  const { game: dealt, excuse } = usePlay()
  const { game, evil, retry } = useEvil(dealt)
  // Before the first move, a word can be swapped for free.
  const canRedeal = excuse === 'unrated' && game.moves.length === 0
  return (
    <>
      {retry && <Failure retry={retry} className="notice error stage-notice" />}
      {canRedeal && !game.loading && (
        <Failure retry={game.newWord} message="unrated" className="notice warning stage-notice" />
      )}
      <div role="status">{excuse && !canRedeal && <p className="notice warning stage-notice">{t(excuse)}</p>}</div>
      <GameScreen game={game} {...(evil && { hints: 'always', className: 'evil' })}>
        <Coach game={game} />
      </GameScreen>
    </>
  )
}

/** The home page: a game in progress. */
export default function PlayPage() {
  const t = useSiteMessages()
  const { code } = useLanguage()
  return (
    <Page title={t('play')} fill>
      <Play key={code} />
    </Page>
  )
}
