import { Page } from '../../controls/page.js'
import { GameScreen } from '../../game/game-screen.js'
import { Failure } from '../../controls/failure.js'
import { useWordLanguage } from '../../language/word-language.js'
import { useMessages } from '../../language/messages.js'
import { Coach } from './coach/coach.js'
import { useEvil } from './evil/use-evil.js'
import { usePlay } from './use-play.js'

function Play() {
  const t = useMessages('site')
  const { game: dealt, fallback } = usePlay()
  const { game, evil, retry } = useEvil(dealt)
  // Before the first move, a word can be swapped for free.
  const canRedeal = fallback === 'unrated' && game.moves.length === 0
  return (
    <>
      {retry && <Failure retry={retry} className="notice error stage-notice" />}
      {canRedeal && !game.loading && (
        <Failure retry={game.newWord} message="unrated" className="notice warning stage-notice" />
      )}
      <div role="status">{fallback && !canRedeal && <p className="notice warning stage-notice">{t(fallback)}</p>}</div>
      <GameScreen game={game} {...(evil && { look: { showHint: 'always' }, className: 'evil' })}>
        <Coach game={game} />
      </GameScreen>
    </>
  )
}

/** The home page: a game in progress. */
export default function PlayPage() {
  const t = useMessages('site')
  const { code } = useWordLanguage()
  return (
    <Page title={t('play')} fill>
      <Play key={code} />
    </Page>
  )
}
