import { useState } from 'react'
import { Checkbox } from '../../../controls/checkbox.js'
import { Select } from '../../../controls/select.js'
import type { Extras } from '../../../game/link/game.js'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import { including } from './including.js'

const NO_LIMIT = 0
const SECONDS = [NO_LIMIT, 15, 30, 45, 60, 90, 120, 180, 300]

/** The options that most games do without. They are folded away unless one is on. */
export function MoreOptions({ rules, onChange }: { rules: Extras; onChange: (changes: Extras) => void }) {
  const t = useMessages('maker')
  const { code } = useLanguage()
  const { spoken, sounds, seconds = NO_LIMIT, wholeWord, hideWord } = rules
  const [startsOpen] = useState([spoken, sounds, seconds, wholeWord, hideWord].some(Boolean))

  function timeName(time: number): string {
    const [count, unit] = time % 60 === 0 ? [time / 60, 'minute'] : [time, 'second']
    return time === NO_LIMIT ? t('none') : count.toLocaleString(code, { style: 'unit', unit, unitDisplay: 'long' })
  }

  const checkbox = (name: 'spoken' | 'sounds' | 'wholeWord' | 'hideWord') => (
    <Checkbox
      label={t(name)}
      note={t(`${name}Note`)}
      checked={Boolean(rules[name])}
      onChange={(isOn) => onChange({ [name]: isOn })}
    />
  )

  return (
    <details className="maker-fold" open={startsOpen}>
      <summary>{t('more')}</summary>
      <div className="stack">
        <div className="maker-switches">
          {checkbox('spoken')}
          {checkbox('sounds')}
          {checkbox('wholeWord')}
          {checkbox('hideWord')}
        </div>
        <div className="fields maker-fields">
          <Select
            label={t('timeLimit')}
            value={seconds}
            options={including(SECONDS, seconds)}
            nameOf={timeName}
            onChange={(time) => onChange({ seconds: time === NO_LIMIT ? undefined : time })}
          />
        </div>
        <p className="muted">{t('picturesNote')}</p>
      </div>
    </details>
  )
}
