import { useState } from 'react'
import { Select } from '../../../controls/select.js'
import { useMessages } from '../../../language/messages.js'
import { changeInput } from './open-source.js'
import type { Reading } from './reading.js'

const MAX_LENGTH = 20
/** The menu's entry for a separator that is typed. No text field can hold it. */
const OTHER = '\r'
const NAMED = new Map([
  ['', 'automatic'],
  ['\n', 'none'],
  ['\t', 'tab'],
  [' ', 'space'],
] as const)
const COMMON = [...NAMED.keys(), ',', ';', ':', ' - ', '–', '=', '|']

const choose = (separator: string) => changeInput({ separator, columns: {} })

/** The menu that says where lines are split, and a field for any separator that it lacks. */
export function SeparatorChoice({ separator, reading }: { separator: string; reading: Reading }) {
  const t = useMessages('maker')
  const [isTyping, setTyping] = useState(!COMMON.includes(separator))
  const suggested = reading.warnings.flatMap(({ params }) => (params.separator ? `${params.separator}` : []))

  function nameOf(choice: string): string {
    const name = choice === OTHER ? 'other' : [...NAMED].find(([named]) => named === choice)?.[1]
    return name ? t(name) : choice
  }

  return (
    <>
      <Select
        label={t('separator')}
        value={isTyping ? OTHER : separator}
        options={[...new Set([...COMMON, ...suggested, isTyping ? '' : separator, OTHER])]}
        nameOf={nameOf}
        onChange={(choice) => {
          setTyping(choice === OTHER)
          choose(choice === OTHER ? '' : choice)
        }}
      />
      {isTyping && (
        <label className="field">
          <span>{t('ownSeparator')}</span>
          <input
            autoCapitalize="off"
            spellCheck={false}
            maxLength={MAX_LENGTH}
            value={separator}
            onChange={({ target }) => choose(target.value)}
          />
        </label>
      )}
    </>
  )
}
