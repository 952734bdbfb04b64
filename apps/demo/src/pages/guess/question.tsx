import type { HangmanView } from 'hangman-core'
import type { Advice } from '../../game/solver/worker/expert.js'
import { useMessages } from '../../language/messages.js'

/** What the computer says: its next letter and how it stands, or how the round ended. */
export function Question({ status, advice }: { status: HangmanView['status']; advice: Advice | undefined }) {
  const t = useMessages('solver')
  if (status !== 'playing') return <p className="guess-question">{t(status === 'won' ? 'found' : 'beaten')}</p>
  if (!advice)
    return (
      <p className="guess-question" aria-hidden>
        {t('thinking')}
      </p>
    )
  if (!advice.best) return <p>{t('noLetterLeft')}</p>

  const [before, after] = t('question').split('{{letter}}')
  return (
    <>
      <p className="guess-question">
        {before}
        <b>{advice.best}</b>
        {after}
      </p>
      <small>
        {t('mark')} {advice.fitting > 0 ? t('fitting', { count: advice.fitting }) : t('unknown')}
      </small>
    </>
  )
}
