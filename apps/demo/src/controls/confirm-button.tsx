import { useState } from 'react'
import { Dialog } from './dialog.js'

interface ConfirmButtonProps {
  label: string
  /** What will be lost. */
  warning: string
  onConfirm: () => void
}

/** A button for what cannot be taken back. It says what will be lost, and has to be pressed again. */
export function ConfirmButton({ label, warning, onConfirm }: ConfirmButtonProps) {
  const [asking, setAsking] = useState(false)

  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <form method="dialog" onSubmit={onConfirm}>
            <button className="button primary">{label}</button>
          </form>
        </Dialog>
      )}
    </>
  )
}
