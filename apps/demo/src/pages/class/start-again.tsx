import { ConfirmButton } from '../../controls/confirm-button.js'
import { useMessages } from '../../language/messages.js'

/** Clears the game for the next pupil, once they have been told whose it is. */
export function StartAgain({ name, onRestart }: { name: string; onRestart: () => void }) {
  const t = useMessages('class')
  const warning = name.trim() ? t('restartNamed', { name: name.trim() }) : t('restartWarning')
  return <ConfirmButton label={t('restart')} warning={warning} onConfirm={onRestart} />
}
