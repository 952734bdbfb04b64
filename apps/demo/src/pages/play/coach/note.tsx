import type { SolverView } from 'hangman-core/solver'
import { hasDictionary } from '../../../game/solver/ask.js'
import { Failure } from '../../../controls/failure.js'
import { useAdvice } from '../../../game/solver/use-advice.js'
import { useNumbers } from '../../../game/solver/use-numbers.js'
import { useWordLanguage } from '../../../language/word-language.js'
import { useMessages } from '../../../language/messages.js'
import './coach.css'

/** The coach's note beside the drawing: the best letter, its odds, and how many words still fit. */
export function Note({ view }: { view: SolverView }) {
  const site = useMessages('site')
  const t = useMessages('solver')
  const language = useWordLanguage()
  const { percent } = useNumbers()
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
          <p>{advice.fitting > 0 ? t('fitting', { count: advice.fitting }) : t('unknown')}</p>
        </>
      ) : (
        <p aria-hidden>{t('thinking')}</p>
      )}
      {!hasDictionary(language) && <small>{site('packOnly')}</small>}
    </div>
  )
}
