import { MaskedWord } from 'hangman-react'
import { useState, type SyntheticEvent } from 'react'
import { useSiteMessages } from '../../app/use-site-messages.js'
import { useLanguage } from '../../language/language.js'
import { useSettings } from '../../settings/settings.js'
import { Select } from '../../ui/select.js'
import { useFocusRescue } from '../../ui/use-focus-rescue.js'
import { hasDictionary } from '../ask.js'
import { useSolverMessages } from '../use-solver-messages.js'
import { LENGTHS, type Riddle } from './riddle.js'

/** Explains the game, and asks how long the player's word is. */
export function LengthForm({ onStart }: { onStart: (riddle: Riddle) => void }) {
  const site = useSiteMessages()
  const t = useSolverMessages()
  const language = useLanguage()
  const { lives } = useSettings()
  const [length, setLength] = useState(5)
  useFocusRescue('.guess-form select')

  function start(event: SyntheticEvent) {
    event.preventDefault()
    onStart({ length, maxWrong: lives, replies: [] })
  }

  return (
    <form className="card stack guess-form" onSubmit={start}>
      <div>
        <h2>{t('think')}</h2>
        <p className="muted">{t('rules')}</p>
      </div>
      <Select label={t('length')} value={length} options={LENGTHS} onChange={setLength} />
      <MaskedWord aria-hidden slots={Array.from({ length }, () => ({ state: 'hidden' }))} />
      <button className="button primary">{t('start')}</button>
      {!hasDictionary(language) && <small>{site('packOnly')}</small>}
    </form>
  )
}
