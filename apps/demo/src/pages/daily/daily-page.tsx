import { findLanguage } from 'hangman-core/languages'
import { use, useEffect, useRef, useState } from 'react'
import { Page, type PageProps } from '../../controls/page.js'
import { useMessages } from '../../language/messages.js'
import { WordLanguageContext } from '../../language/word-language.js'
import { useStore } from '../../storage/store.js'
import { dayBefore, useToday } from './calendar.js'
import { DailyGame } from './daily-game.js'
import { diaryOf, isUnfinished, withOverdueLost } from './diary.js'
import './daily.css'

/** Today's round or yesterday's, and the way from one to the other. At midnight the round on screen stays. */
function Days({ code }: { code: string }) {
  const t = useMessages('daily')
  const today = useToday()
  const yesterday = dayBefore(today)
  const diary = useStore(diaryOf(code))
  const isYesterdayOpen = isUnfinished(diary, yesterday)
  const [date, setDate] = useState(isYesterdayOpen && !diary.rounds[today] ? yesterday : today)
  if (date !== today && date !== yesterday) setDate(today)

  // Saved, and not only derived, so that setting the clock back does not open such a round again.
  useEffect(() => diaryOf(code).update((saved) => withOverdueLost(saved, today)), [code, today])

  function changeDay() {
    setDate(date === today ? yesterday : today)
    document.querySelector('main')?.focus()
  }

  return (
    <>
      <div role="status">
        {(date !== today || isYesterdayOpen) && (
          <p className="notice site-notice">
            {t(date === today ? 'unfinished' : 'newDay')}
            <button type="button" className="button primary" onClick={changeDay}>
              {t(date === today ? 'finish' : 'playNew')}
            </button>
          </p>
        )}
      </div>
      <DailyGame key={date} date={date} today={today} />
    </>
  )
}

/** The word of the day. A shared link names its language, as `#/daily/es`, so that a friend gets the same word. */
export default function DailyPage({ rest }: PageProps) {
  const site = useMessages('site')
  const chosen = use(WordLanguageContext)
  const code = findLanguage(rest)?.code ?? chosen

  // A language that is chosen here takes over from the link's.
  const chosenBefore = useRef(chosen)
  useEffect(() => {
    if (chosen !== chosenBefore.current) location.replace('#/daily')
    chosenBefore.current = chosen
  }, [chosen])

  return (
    <Page title={site('daily')} fill>
      <WordLanguageContext value={code}>
        <Days key={code} code={code} />
      </WordLanguageContext>
    </Page>
  )
}
