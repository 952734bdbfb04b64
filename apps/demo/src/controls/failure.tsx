import type { MouseEvent } from 'react'
import { useMessages } from '../language/messages.js'
import type { MessageKey } from '../language/translate.js'
import './failure.css'

interface FailureProps {
  retry: () => void
  message?: MessageKey<'site'>
  className?: string
}

/** Says that something could not be loaded, by default the solver, and offers to try again. */
export function Failure({ retry, message = 'noSolver', className = '' }: FailureProps) {
  const t = useMessages('site')

  function tryAgain({ currentTarget }: MouseEvent) {
    // The button is about to go, and would take the focus with it.
    const dialog = currentTarget.closest('dialog')
    const heir = dialog ? dialog.querySelector('button') : document.querySelector<HTMLElement>('.hangman')
    heir?.focus({ preventScroll: true })
    retry()
  }

  return (
    <p role="alert" className={`failure ${className}`}>
      {t(message)}
      <button type="button" className="button" onClick={tryAgain}>
        {t('tryAgain')}
      </button>
    </p>
  )
}
