import type { MouseEvent } from 'react'
import { useMessages } from '../../language/messages.js'
import './failure.css'

interface FailureProps {
  retry: () => void
  message?: 'noSolver' | 'unrated'
  className?: string
}

/** Says that the solver could not be loaded, and offers to try again. */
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
    <p role="alert" className={`solver-failure ${className}`}>
      {t(message)}
      <button type="button" className="button" onClick={tryAgain}>
        {t('tryAgain')}
      </button>
    </p>
  )
}
