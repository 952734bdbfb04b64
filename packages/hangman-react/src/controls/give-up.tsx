import { useId, useState, type KeyboardEvent } from 'react'
import { Button } from '../part/button.js'
import type { Language } from '../part/language.js'
import { moveFocusThen } from '../part/move-focus.js'

interface GiveUpProps {
  language: Language
  /** Changes with every move, which cancels the confirmation. */
  moment: string
  confirm: boolean | undefined
  disabled: boolean
  onGiveUp: () => void
}

/** The "Give up" button. During a confirmation, "No" takes its position and its focus. */
export function GiveUp({ language: { label }, moment, confirm, disabled, onGiveUp }: GiveUpProps) {
  const [askedAt, setAskedAt] = useState<string>()
  const isAsking = askedAt === moment
  const questionId = useId()

  const giveUp = moveFocusThen(onGiveUp)

  function withdrawOnEscape({ key, currentTarget }: KeyboardEvent<HTMLElement>) {
    if (key === 'Escape') moveFocusThen(() => setAskedAt(undefined))(currentTarget)
  }

  const whileAsking = { 'aria-describedby': questionId, onKeyDown: withdrawOnEscape }
  return (
    <div className="hangman-give-up" data-asking={isAsking || undefined}>
      {isAsking && (
        <>
          <span id={questionId} role="alert">
            {label('confirmGiveUp')}
          </span>
          <Button {...whileAsking} disabled={disabled} onPress={giveUp}>
            {label('yes')}
          </Button>
        </>
      )}
      <Button
        {...(isAsking ? whileAsking : { 'data-quiet': true })}
        disabled={disabled}
        onPress={confirm ? () => setAskedAt(isAsking ? undefined : moment) : giveUp}
      >
        {label(isAsking ? 'no' : 'giveUp')}
      </Button>
    </div>
  )
}
