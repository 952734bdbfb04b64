import { useState } from 'react'
import { Page } from '../../controls/page.js'
import { useWordLanguage } from '../../language/word-language.js'
import { useMessages } from '../../language/messages.js'
import { useToday } from './calendar.js'
import { DailyGame } from './daily-game.js'
import './daily.css'

/** The word of the day. At midnight the round on screen stays, and the new one is offered. */
export default function DailyPage() {
  const site = useMessages('site')
  const t = useMessages('daily')
  const { code } = useWordLanguage()
  const today = useToday()
  const [date, setDate] = useState(today)

  function playToday() {
    setDate(today)
    document.querySelector('main')?.focus()
  }

  return (
    <Page title={site('daily')} fill>
      <div role="status">
        {date !== today && (
          <p className="notice stage-notice row centred">
            {t('newDay')}
            <button type="button" className="button primary" onClick={playToday}>
              {t('playNew')}
            </button>
          </p>
        )}
      </div>
      <DailyGame key={code + date} date={date} today={today} />
    </Page>
  )
}
