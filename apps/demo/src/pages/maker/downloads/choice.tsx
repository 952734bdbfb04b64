import { useId } from 'react'
import { Icon, type IconName } from '../../../controls/icon.js'

interface ChoiceProps {
  icon: IconName
  label: string
  note: string
  /** Why it cannot be had. It takes the place of the note. */
  obstacle?: string
  onPress: () => void
}

/** One way to take a game away: a button, and what it is good for. */
export function Choice({ icon, label, note, obstacle, onPress }: ChoiceProps) {
  const id = useId()
  return (
    <div className="maker-download">
      <button
        type="button"
        className="button"
        aria-disabled={obstacle ? true : undefined}
        aria-describedby={id}
        onClick={obstacle ? undefined : onPress}
        data-costly
      >
        <Icon name={icon} />
        {label}
      </button>
      <p id={id} className={obstacle ? 'notice warning' : 'muted'}>
        {obstacle ?? note}
      </p>
    </div>
  )
}
