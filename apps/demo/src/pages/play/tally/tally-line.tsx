import type { HangmanState } from 'hangman-core'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import { earnedIn, tallyOf } from './tally.js'
import './tally.css'

/** The streak, the best streak and the points. It comes with the first win, so that the first screen stays simple. */
export function TallyLine({ state }: { state: HangmanState }) {
  const t = useMessages('site')
  const { code } = useLanguage()
  const tally = tallyOf(state)
  const earned = earnedIn(state)
  return (
    <div role="status">
      {tally.best > 0 && (
        <p className="tally">
          {(['streak', 'best', 'points'] as const).map((name) => (
            <span key={name}>
              {`${t(name)} `}
              <b>{tally[name].toLocaleString(code)}</b>{' '}
            </span>
          ))}
          {earned > 0 && <mark dir="ltr">{`+${earned}`}</mark>}
        </p>
      )}
    </div>
  )
}
