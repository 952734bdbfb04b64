import { useState } from 'react'
import { useSiteMessages } from '../app/use-site-messages.js'
import { useLanguage } from '../language/language.js'
import { Page } from '../ui/page.js'
import { useToday } from './calendar.js'
import { DailyGame } from './daily-game.js'
import { useDailyMessages } from './use-daily-messages.js'
import './daily.css'

/** The word of the day. At midnight the round on screen stays, and the new one is offered. */
export default function DailyPage() {
  const site = useSiteMessages()
  const t = useDailyMessages()
  const { code } = useLanguage()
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
