import { Failure } from '../../controls/failure.js'
import { Page } from '../../controls/page.js'
import { GameScreen } from '../../game/game-screen.js'
import { useMessages } from '../../language/messages.js'
import { useWordLanguage } from '../../language/word-language.js'
import { changeSettings, useSettings } from '../../storage/settings.js'
import { Coach } from './coach/coach.js'
import { Note } from './coach/note.js'
import { useEvil } from './evil/use-evil.js'
import { TallyLine } from './tally/tally-line.js'
import { usePlay } from './use-play.js'

function Play() {
  const t = useMessages('site')
  const { game: dealt, hint, fallback } = usePlay()
  const { game, evil, retry } = useEvil(dealt)
  const { coach: advising } = useSettings()
  const advice = (
    <div role="status" aria-atomic={false} style={{ display: 'contents' }}>
      {advising && game.status === 'playing' && <Note view={game} />}
    </div>
  )
  // Before the first move, a word can be swapped for free.
  const canRedeal = (fallback === 'unrated' || fallback === 'noList') && game.moves.length === 0
  return (
    <>
      {retry && <Failure retry={retry} className="notice error stage-notice" />}
      {canRedeal && !game.loading && (
        <Failure retry={game.newWord} message={fallback} className="notice warning stage-notice" />
      )}
      <div role="status">{fallback && !canRedeal && <p className="notice warning stage-notice">{t(fallback)}</p>}</div>
      <TallyLine state={game.state} />
      <GameScreen
        game={game}
        hint={evil ? undefined : hint}
        beside={advice}
        {...(evil && { look: { showHint: 'always' }, className: 'evil' })}
      >
        <Coach game={game} advising={advising} setAdvising={(coach) => changeSettings({ coach })} />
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
