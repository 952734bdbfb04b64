import type { HangmanView } from 'hangman-core'
import { useNumbers } from '../use-numbers.js'
import { useSolverMessages } from '../use-solver-messages.js'
import type { Advice } from '../worker/expert.js'

/** What the computer says: its next letter and how it stands, or how the round ended. */
export function Question({ status, advice }: { status: HangmanView['status']; advice: Advice | undefined }) {
  const t = useSolverMessages()
  const { count } = useNumbers()
  if (status !== 'playing') return <p className="guess-question">{t(status === 'won' ? 'found' : 'beaten')}</p>
  if (!advice)
    return (
      <p className="guess-question" aria-hidden>
        {t('thinking')}
      </p>
    )
  if (!advice.best) return <p>{t('noLetterLeft')}</p>

  const [before, after] = t('question').split('{letter}')
  return (
    <>
      <p className="guess-question">
        {before}
        <b>{advice.best}</b>
        {after}
      </p>
      <small>
        {t('mark')} {advice.fitting > 0 ? t('fitting', { count: count(advice.fitting) }) : t('unknown')}
      </small>
    </>
  )
}
