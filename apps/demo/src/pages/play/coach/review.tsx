import type { HangmanState } from 'hangman-core'
import { Dialog } from '../../../controls/dialog.js'
import { Icon } from '../../../controls/icon.js'
import { hasDictionary } from '../../../game/solver/ask.js'
import { Failure } from '../../../controls/failure.js'
import { useAdvice } from '../../../game/solver/use-advice.js'
import { useNumbers } from '../../../game/solver/use-numbers.js'
import type { Advice } from '../../../game/solver/worker/expert.js'
import { useWordLanguage } from '../../../language/word-language.js'
import { useMessages } from '../../../language/messages.js'
import { turnsOf, type Turn } from './turns.js'
import './coach.css'

function Row({ turn: { letter, hit }, advice: { fitting, best = letter, odds } }: { turn: Turn; advice: Advice }) {
  const t = useMessages('solver')
  const { count, percent } = useNumbers()
  const oddsOf = (key: string) => (fitting > 0 ? percent(odds[key] ?? 0) : '')
  return (
    <tr>
      <td>
        <b className="coach-letter" data-hit={hit}>
          {letter}
        </b>
        <span className="visually-hidden"> ({t(hit ? 'hit' : 'miss')})</span> {oddsOf(letter)}
      </td>
      <td>
        <b className="coach-letter">{best}</b> {oddsOf(best)} {best === letter && <Icon name="check" />}
      </td>
      <td>{fitting > 0 ? count(fitting) : '–'}</td>
    </tr>
  )
}

/** A finished round, with each guess beside the one that the coach would have made. */
export function Review({ state, onClose }: { state: HangmanState; onClose: () => void }) {
  const site = useMessages('site')
  const t = useMessages('solver')
  const language = useWordLanguage()
  const turns = turnsOf(state)
  const { advice, retry } = useAdvice(turns.map(({ before }) => before))

  return (
    <Dialog title={site('review')} onClose={onClose}>
      {retry && <Failure retry={retry} className="notice error" />}
      {!advice && !retry && <p role="status">{t('thinking')}</p>}
      {advice && (
        <table className="coach-review">
          <thead>
            <tr>
              <th scope="col">{t('yourGuess')}</th>
              <th scope="col">{t('best')}</th>
              <th scope="col">{t('words')}</th>
            </tr>
          </thead>
          <tbody>
            {turns.map((turn, index) => (
              <Row key={turn.letter} turn={turn} advice={advice[index]!} />
            ))}
          </tbody>
        </table>
      )}
      <small>
        {t('method')} {!hasDictionary(language) && site('packOnly')}
      </small>
    </Dialog>
  )
}
