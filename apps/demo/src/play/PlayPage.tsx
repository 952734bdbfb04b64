import { useHangman } from 'hangman-react'
import { useSiteMessages } from '../app/use-site-messages.js'
import { GameScreen } from '../game/GameScreen.js'
import { useLanguage } from '../language/language.js'
import { Page } from '../ui/Page.js'

/** The home page: a game in progress. */
export default function PlayPage() {
  const t = useSiteMessages()
  const { locale, words } = useLanguage()
  const game = useHangman({ words, locale })
  return (
    <Page title={t('play')} fill>
      <GameScreen game={game} />
    </Page>
  )
}
