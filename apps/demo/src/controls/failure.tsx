import type { MouseEvent } from 'react'
import { useMessages } from '../language/messages.js'
import type { MessageKey } from '../language/translate.js'
import { Icon } from './icon.js'
import './failure.css'

interface FailureProps {
  retry: () => void
  onClose?: () => void
  message?: MessageKey<'site'>
  className?: string
}

/** Says that something could not be loaded, by default the solver, and offers to try again. */
export function Failure({ retry, onClose, message = 'noSolver', className = '' }: FailureProps) {
  const t = useMessages('site')

  const moveFocusThen =
    (action: () => void) =>
    ({ currentTarget }: MouseEvent) => {
      // The button is about to go, and would take the focus with it.
      const dialog = currentTarget.closest('dialog')
      const next = dialog ? dialog.querySelector('button') : document.querySelector<HTMLElement>('.hangman')
      next?.focus({ preventScroll: true })
      action()
    }

  return (
    <p role="alert" className={`failure ${className}`}>
      {t(message)}
      <button type="button" className="button" onClick={moveFocusThen(retry)}>
        {t('tryAgain')}
      </button>
      {onClose && (
        <button type="button" className="button quiet" aria-label={t('close')} onClick={moveFocusThen(onClose)}>
          <Icon name="close" />
        </button>
      )}
    </p>
  )
}
