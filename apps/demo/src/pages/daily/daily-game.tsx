import { getView } from 'hangman-core'
import { Score } from 'hangman-react'
import { use, useState, type ReactNode } from 'react'
import { linkTo } from '../../browser/address.js'
import { CopyButton } from '../../controls/copy-button.js'
import { Dialog } from '../../controls/dialog.js'
import { Icon } from '../../controls/icon.js'
import { actionsFor } from '../../game/actions.js'
import { GameScreen } from '../../game/game-screen.js'
import { useLanguage } from '../../language/language.js'
import { useMessages } from '../../language/messages.js'
import { nameOfLanguage, useWordLanguage } from '../../language/word-language.js'
import { useSettings } from '../../storage/settings.js'
import { useStore } from '../../storage/store.js'
import { dayBefore } from './calendar.js'
import { isOnlyResult, stateOf, withMove, type Day } from './daily-round.js'
import { diaryOf, isUnfinished, withRound } from './diary.js'
import { NextWord } from './next-word.js'
import { emojiOf } from './share.js'
import { StatisticsPanel } from './statistics-panel.js'
import { statisticsOf } from './statistics.js'
import { listFor, loadList, wordOf } from './words.js'

function DateLabel({ date }: { date: string }) {
  const { code } = useLanguage()
  return (
    <time className="daily-date" dateTime={date}>
      {new Date(date).toLocaleDateString(code, { day: 'numeric', month: 'long', timeZone: 'UTC' })}
    </time>
  )
}

function Round({ day, isToday, statistics }: { day: Day; isToday: boolean; statistics: ReactNode }) {
  const site = useMessages('site')
  const t = useMessages('daily')
  const { hints } = useSettings()
  const { code } = useWordLanguage()
  const store = diaryOf(code)
  const saved = useStore(store)
  const game = getView(stateOf(saved, day))
  const [showStatistics, setShowStatistics] = useState(false)

  const heading = `${site('site')} · ${day.date} · ${nameOfLanguage(code)}`
  const score = (
    <>
      <DateLabel date={day.date} />
      <Score lives={game.lives} />
      {game.answer && isToday && <NextWord />}
    </>
  )
  return (
    <>
      {/* With one try a day, a hint is the player's to ask for. */}
      <GameScreen
        game={{ ...game, ...actionsFor((move) => store.update((diary) => withMove(diary, day, move))) }}
        score={score}
        look={{ showHint: hints === 'never' ? hints : 'on-request', confirmGiveUp: true }}
        hint={{
          hintLang: code,
          defaultOpen: saved.rounds[day.date]?.sawHint,
          onOpen: () => store.update((diary) => withRound(diary, day.date, { sawHint: true })),
        }}
      >
        {game.answer && (
          <CopyButton primary text={[heading, emojiOf(game), linkTo(`daily/${code}`)].join('\n')}>
            {t('share')}
          </CopyButton>
        )}
        <button type="button" className="button" aria-haspopup="dialog" onClick={() => setShowStatistics(true)}>
          <Icon name="chart" />
          {t('statistics')}
        </button>
      </GameScreen>
      {showStatistics && (
        <Dialog title={t('statistics')} onClose={() => setShowStatistics(false)}>
          {statistics}
          <p className="muted">{t('tomorrow')}</p>
        </Dialog>
      )}
    </>
  )
}

/** The round of one `date`, which is `today` or the day before. */
export function DailyGame({ date, today }: { date: string; today: string }) {
  const t = useMessages('daily')
  const { code, locale } = useWordLanguage()
  const diary = useStore(diaryOf(code))
  const list = listFor(code, date, diary.rounds[date]?.keepsFirstList)
  const day = { date, word: wordOf(list, use(loadList(list)), date), alphabet: locale.alphabet }
  const totals = statisticsOf(diary.results, today, isUnfinished(diary, dayBefore(today)))
  const statistics = <StatisticsPanel statistics={totals} latest={diary.results[date]} />

  if (!isOnlyResult(diary, day)) return <Round day={day} isToday={date === today} statistics={statistics} />
  return (
    <div className="page">
      <section className="card stack">
        <p>
          <DateLabel date={date} /> {t('done')}
        </p>
        {statistics}
        {date === today && <NextWord />}
      </section>
    </div>
  )
}
