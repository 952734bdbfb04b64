import { useEffect } from 'react'
import { Icon } from '../../../controls/icon.js'
import { useMessages } from '../../../language/messages.js'
import { useMakerState } from '../changes.js'
import { canStep, step, type Direction } from '../lists/edit.js'

/** Ctrl+Z undoes, and with Shift redoes, except where a text field or a dialog has the key. */
function onKeyDown(event: KeyboardEvent): void {
  const isTaken =
    event.target instanceof Element && event.target.closest('textarea, input:not([type=checkbox]), dialog')
  if (isTaken || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return
  event.preventDefault()
  step(event.shiftKey ? 'redo' : 'undo')
}

function StepButton({ direction }: { direction: Direction }) {
  const t = useMessages('maker')
  const isPossible = useMakerState(() => canStep(direction))
  return (
    <button
      type="button"
      className={`button quiet maker-${direction}`}
      aria-label={t(direction)}
      title={t(direction)}
      aria-disabled={!isPossible}
      onClick={() => step(direction)}
    >
      <Icon name="undo" />
    </button>
  )
}

/** Undo and redo, for every change to the open list's words and options. */
export function HistoryButtons() {
  useEffect(() => {
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [])
  return (
    <span className="maker-history">
      <StepButton direction="undo" />
      <StepButton direction="redo" />
    </span>
  )
}
