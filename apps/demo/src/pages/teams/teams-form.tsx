import { WORD_BONUS } from 'hangman-core'
import { useState, type FormEvent } from 'react'
import { Select } from '../../controls/select.js'
import { useFocusRescue } from '../../controls/use-focus-rescue.js'
import { useMessages } from '../../language/messages.js'
import { TEAM_COUNTS } from './saved-matches.js'

const NAME_LENGTH = 20

/** Asks how many teams there are, and what they are called. */
export function TeamsForm({ initialNames, onBegin }: { initialNames: string[]; onBegin: (names: string[]) => void }) {
  const t = useMessages('teams')
  const [count, setCount] = useState(initialNames.length)
  const [typed, setTyped] = useState<Record<number, string>>({ ...initialNames })
  const names = Array.from({ length: count }, (_, team) => typed[team] ?? '')
  useFocusRescue('.teams-form select')

  function submit(event: FormEvent) {
    event.preventDefault()
    onBegin(names.map((name) => name.trim()))
  }

  return (
    <form className="card stack narrow teams-form" onSubmit={submit}>
      <p>{t('rules', { bonus: WORD_BONUS })}</p>
      <div className="fields">
        <Select label={t('howMany')} value={count} options={TEAM_COUNTS} onChange={setCount} />
      </div>
      <div className="fields">
        {names.map((name, team) => (
          <label key={team} className="field" data-team={team}>
            <span>{t('team', { number: team + 1 })}</span>
            <input
              dir="auto"
              autoComplete="off"
              maxLength={NAME_LENGTH}
              placeholder={t('anyName')}
              value={name}
              onChange={({ target }) => setTyped({ ...typed, [team]: target.value })}
            />
          </label>
        ))}
      </div>
      <p>
        <button className="button primary">{t('begin')}</button>
      </p>
    </form>
  )
}
