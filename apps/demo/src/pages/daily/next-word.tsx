import { useMessages } from '../../language/messages.js'
import { useSecondsToMidnight } from './calendar.js'

/** Counts down to the next word. */
export function NextWord() {
  const t = useMessages('daily')
  const left = useSecondsToMidnight()
  const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60]
  const time = parts.map((part) => `${part}`.padStart(2, '0')).join(':')
  return <span className="daily-next">{t('next', { time })}</span>
}
