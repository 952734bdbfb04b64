import type { ColumnRole } from 'hangman-core/lists'
import { Select } from '../../../controls/select.js'
import { useMessages } from '../../../language/messages.js'
import { columnName } from './column-name.js'
import { ROLES, type Input } from './input.js'
import { changeInput } from './open-source.js'
import { roleColumnsOf, type Reading } from './reading.js'

const NONE = -1

/** The menus that say which column is which. */
export function ColumnChoices({ input, reading: { columns } }: { input: Input; reading: Reading }) {
  const t = useMessages('maker')
  const positions = columns.map((_, position) => position)

  const read = roleColumnsOf(columns)
  const columnOf = (role: ColumnRole) => (role in input.columns ? input.columns[role] : read[role]) ?? NONE

  /** A column that has another role already trades places with the one that had this role. */
  function choose(role: ColumnRole, position: number) {
    const chosen: Input['columns'] = {}
    for (const other of ROLES) {
      const traded = position !== NONE && columnOf(other) === position ? columnOf(role) : columnOf(other)
      const column = other === role ? position : traded
      if (column !== NONE) chosen[other] = column
      else if (other !== 'word') chosen[other] = null
    }
    changeInput({ columns: chosen })
  }

  if (columns.length < 2 && Object.keys(input.columns).length === 0) return null
  return ROLES.map((role) => (
    <Select
      key={role}
      label={t(`${role}Column`)}
      value={columnOf(role)}
      options={[...new Set([NONE, ...positions, columnOf(role)])]}
      nameOf={(position) =>
        position === NONE ? t(role === 'word' ? 'automatic' : 'none') : columnName(columns, position)
      }
      onChange={(position) =>
        role === 'word' && position === NONE ? changeInput({ columns: {} }) : choose(role, position)
      }
    />
  ))
}
