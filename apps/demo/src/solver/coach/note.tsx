import type { SolverView } from 'hangman-core/solver'
import { useSiteMessages } from '../../app/use-site-messages.js'
import { useLanguage } from '../../language/language.js'
import { hasDictionary } from '../ask.js'
import { Failure } from '../failure.js'
import { useAdvice } from '../use-advice.js'
import { useNumbers } from '../use-numbers.js'
import { useSolverMessages } from '../use-solver-messages.js'
import './coach.css'

/** The coach's note beside the drawing: the best letter, its odds, and how many words still fit. */
export default function Note({ view }: { view: SolverView }) {
  const site = useSiteMessages()
  const t = useSolverMessages()
  const language = useLanguage()
  const { count, percent } = useNumbers()
  const { advice: [advice] = [], retry } = useAdvice([view])

  if (retry) return <Failure retry={retry} className="coach-note" />
  return (
    <div className="coach-note">
      {advice?.best ? (
        <>
          <p>
            {t('best')} <b className="coach-letter">{advice.best}</b>
          </p>
          {advice.fitting > 0 && <p>{t('odds', { odds: percent(advice.odds[advice.best] ?? 0) })}</p>}
          <p>{advice.fitting > 0 ? t('fitting', { count: count(advice.fitting) }) : t('unknown')}</p>
        </>
      ) : (
        <p aria-hidden>{t('thinking')}</p>
      )}
      {!hasDictionary(language) && <small>{site('packOnly')}</small>}
    </div>
  )
}
