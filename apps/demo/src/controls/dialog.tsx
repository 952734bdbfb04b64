import { useId, type ReactNode } from 'react'
import { useMessages } from '../language/messages.js'
import { Icon } from './icon.js'

interface DialogProps {
  title: string
  /** Called once the dialog has closed: stop rendering it. */
  onClose: () => void
  /** Whether closing it drops what was typed, so that a stray tap beside it must not. */
  holdsInput?: boolean
  children: ReactNode
}

function open(dialog: HTMLDialogElement | null): void {
  if (!dialog || dialog.open) return
  if (!dialog.dataset.holdsInput) dialog.setAttribute('closedby', 'any')
  dialog.showModal()
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, holdsInput, children }: DialogProps) {
  const t = useMessages('site')
  const id = useId()
  // React passes the closing of an inner dialog up to this one.
  return (
    <dialog
      ref={open}
      className="dialog"
      aria-labelledby={id}
      data-holds-input={holdsInput || undefined}
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <form method="dialog" className="dialog-head">
        <h2 id={id}>{title}</h2>
        <button className="button quiet" aria-label={t('close')}>
          <Icon name="close" />
        </button>
      </form>
      <div className="stack">{children}</div>
    </dialog>
  )
}
