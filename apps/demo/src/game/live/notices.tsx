import { isLocal } from '../../browser/address.js'
import { useLanguage } from '../../language/language.js'
import { useMessages } from '../../language/messages.js'
import type { Server } from './server.js'

const COMMAND = 'HANGMAN_CREATE_KEY=… npm run serve -- --host 0.0.0.0'

/** On a site at localhost, says that no other device can join, and what to run. */
export function LocalNotice() {
  const t = useMessages('live')
  return (
    isLocal() && (
      <p className="notice warning">
        {t('local')}{' '}
        <code dir="ltr" translate="no">
          {COMMAND}
        </code>
      </p>
    )
  )
}

/** What live play sends, where to, and for how long. */
export function SentNotice({ server, what }: { server: Server; what: 'sentByHost' | 'sentByPlayer' }) {
  const t = useMessages('live')
  const time = server.keepDays.toLocaleString(useLanguage().code, { style: 'unit', unit: 'day', unitDisplay: 'long' })
  return <small>{t(what, { host: location.host, time })}</small>
}
