import { Score, useHangman } from 'hangman-react'
import { use, useState } from 'react'
import { linkTo } from '../../browser/address.js'
import { CopyButton } from '../../controls/copy-button.js'
import { Dialog } from '../../controls/dialog.js'
import { Icon } from '../../controls/icon.js'
import { GameScreen } from '../../game/game-screen.js'
import { useLanguage } from '../../language/language.js'
import { nameOfLanguage, useWordLanguage } from '../../language/word-language.js'
import { useMessages } from '../../language/messages.js'
import { useSettings } from '../../storage/settings.js'
import { useStore } from '../../storage/store.js'
import { diaryOf, optionsFor } from './diary.js'
import { emojiOf } from './share.js'
import { StatisticsPanel } from './statistics-panel.js'
import { statisticsOf } from './statistics.js'
import { loadList, wordOf } from './words.js'

/** The round of one `date`, which is `today` unless the page was left open over midnight. */
export function DailyGame({ date, today }: { date: string; today: string }) {
  const site = useMessages('site')
  const t = useMessages('daily')
  const { hints } = useSettings()
  const { code, locale } = useWordLanguage()
  const siteCode = useLanguage().code
  const day = { date, word: wordOf(use(loadList(code)), date), alphabet: locale.alphabet }
  const diary = useStore(diaryOf(code))
  const [showStatistics, setShowStatistics] = useState(false)

  const game = useHangman(optionsFor(diaryOf(code), day))
  const statistics = statisticsOf(diary.results, today)
  const heading = `${site('site')} · ${date} · ${nameOfLanguage(code)}`
  const share = game.answer && (
    <CopyButton primary text={[heading, emojiOf(game), linkTo('daily')].join('\n')}>
      {t('share')}
    </CopyButton>
  )

  const score = (
    <>
      <time className="daily-date" dateTime={date}>
        {new Date(date).toLocaleDateString(siteCode, { day: 'numeric', month: 'long', timeZone: 'UTC' })}
      </time>
      <Score lives={game.lives} />
    </>
  )
  return (
    <>
      {/* With one try a day, a hint is the player's to ask for. */}
      <GameScreen
        game={{ ...game, newWord: undefined }}
        score={score}
        confirmGiveUp
        look={{ showHint: hints === 'never' ? hints : 'on-request' }}
      >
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
