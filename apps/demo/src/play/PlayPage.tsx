import { useSiteMessages } from '../app/use-site-messages.js'
import { GameScreen } from '../game/GameScreen.js'
import { useLanguage } from '../language/language.js'
import { Page } from '../ui/Page.js'
import { usePlay } from './use-play.js'

function Play() {
  const t = useSiteMessages()
  const { game, excuse } = usePlay()
  return (
    <>
      <div role="status">{excuse && <p className="notice warning stage-notice">{t(excuse)}</p>}</div>
      <GameScreen game={game} />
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
