import { getView, type Move } from 'hangman-core'
import { Score } from 'hangman-react'
import { use, useState } from 'react'
import { linkTo } from '../app/address.js'
import { useSiteMessages } from '../app/use-site-messages.js'
import { GameScreen } from '../game/game-screen.js'
import { LANGUAGE_NAMES } from '../language/codes.js'
import { useLanguage } from '../language/language.js'
import { useSettings } from '../settings/settings.js'
import { useStore } from '../storage/store.js'
import { CopyButton } from '../ui/copy-button.js'
import { Dialog } from '../ui/dialog.js'
import { Icon } from '../ui/icon.js'
import { diaryOf, stateOf, withMove } from './diary.js'
import { emojiOf } from './share.js'
import { statisticsOf } from './statistics.js'
import { StatisticsPanel } from './statistics-panel.js'
import { useDailyMessages } from './use-daily-messages.js'
import { loadList, wordOf } from './words.js'

/** The round of one `date`, which is `today` unless the page was left open over midnight. */
export function DailyGame({ date, today }: { date: string; today: string }) {
  const site = useSiteMessages()
  const t = useDailyMessages()
  const { hints } = useSettings()
  const { code, locale } = useLanguage()
  const day = { date, word: wordOf(use(loadList(code)), date), alphabet: locale.alphabet }
  const diary = useStore(diaryOf(code))
  const [showStatistics, setShowStatistics] = useState(false)

  const view = getView(stateOf(diary, day))
  const play = (move: Move) => diaryOf(code).update((latest) => withMove(latest, day, move))
  const game = {
    ...view,
    guess: (letter: string) => play({ type: 'guess', letter }),
    surrender: () => play({ type: 'surrender' }),
  }
  const statistics = statisticsOf(diary.results, today)
  const heading = `${site('site')} · ${date} · ${LANGUAGE_NAMES[code]}`
  const share = view.answer && (
    <CopyButton primary text={[heading, emojiOf(view), linkTo('daily')].join('\n')}>
      {t('share')}
    </CopyButton>
  )

  const score = (
    <>
      <time className="daily-date" dateTime={date}>
        {new Date(date).toLocaleDateString(code, { day: 'numeric', month: 'long', timeZone: 'UTC' })}
      </time>
      <Score lives={view.lives} />
    </>
  )
  return (
    <>
      {/* With one try a day, a hint is the player's to ask for. */}
      <GameScreen game={game} score={score} hints={hints === 'never' ? hints : 'on-request'}>
        {share}
        <button type="button" className="button" aria-haspopup="dialog" onClick={() => setShowStatistics(true)}>
          <Icon name="chart" />
          {t('statistics')}
        </button>
      </GameScreen>
      {showStatistics && (
        <Dialog title={t('statistics')} onClose={() => setShowStatistics(false)}>
          <StatisticsPanel statistics={statistics} latest={diary.results[date]} />
          <p className="muted">{t('tomorrow')}</p>
        </Dialog>
      )}
    </>
  )
}
