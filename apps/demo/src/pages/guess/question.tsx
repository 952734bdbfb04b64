import type { HangmanView } from 'hangman-core'
import type { Advice } from '../../game/solver/worker/expert.js'
import { useMessages } from '../../language/messages.js'

interface QuestionProps {
  status: HangmanView['status']
  /** The letter that is asked for. One that "Undo" brings back is there before the advice. */
  letter: string | undefined
  advice: Advice | undefined
}

/** What the computer says: its next letter and how it stands, or how the round ended. */
export function Question({ status, letter, advice }: QuestionProps) {
  const t = useMessages('solver')
  if (status !== 'playing') return <p className="guess-question">{t(status === 'won' ? 'found' : 'beaten')}</p>
  if (!letter && !advice)
    return (
      <p className="guess-question" aria-hidden>
        {t('thinking')}
      </p>
    )
  if (!letter) return <p>{t('noLetterLeft')}</p>

  const [before, after] = t('question').split('{{letter}}')
  return (
    <>
      <p className="guess-question">
        {before}
        <b>{letter}</b>
        {after}
      </p>
      <small>
        {t('mark')} {advice && (advice.fitting > 0 ? t('fitting', { count: advice.fitting }) : t('unknown'))}
      </small>
    </>
  )
}
