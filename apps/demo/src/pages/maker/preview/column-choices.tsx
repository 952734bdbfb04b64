import type { ColumnRole } from 'hangman-core/lists'
import { Select } from '../../../controls/select.js'
import { useMessages } from '../../../language/messages.js'
import { ROLES, type Columns, type Draft } from '../draft/draft.js'
import type { Reading } from '../draft/reading.js'
import { changeDraft } from '../draft/saved-drafts.js'

const NONE = -1
const SAMPLE_LENGTH = 40
const NAMED_SEPARATORS = new Map([
  ['', 'automatic'],
  ['\n', 'none'],
  ['\t', 'tab'],
  [' ', 'space'],
] as const)
const SEPARATORS = [...NAMED_SEPARATORS.keys(), ',', ';', ':', ' - ', '=', '|']

/** The menus that say where lines are split, and which column is which. */
export function ColumnChoices({ draft, reading: { columns, warnings } }: { draft: Draft; reading: Reading }) {
  const t = useMessages('maker')
  const positions = columns.map((_, position) => position)

  function columnOf(role: ColumnRole): number {
    if (role in draft.columns) return draft.columns[role] ?? NONE
    // Where each column is a category, all of them hold words.
    const [only = NONE, second] = positions.filter((position) => columns[position]?.role === role)
    return second === undefined ? only : NONE
  }

  /** A column that has another role already trades places with the one that had this role. */
  function choose(role: ColumnRole, position: number) {
    const chosen: Columns = {}
    for (const other of ROLES) {
      const traded = position !== NONE && columnOf(other) === position ? columnOf(role) : columnOf(other)
      const column = other === role ? position : traded
      if (column !== NONE) chosen[other] = column
      else if (other !== 'word') chosen[other] = null
    }
    changeDraft({ columns: chosen })
  }

  function columnName(position: number, role: ColumnRole): string {
    const column = columns[position]
    if (position === NONE) return t(role === 'word' ? 'automatic' : 'none')
    return `${position + 1} · ${[...(column?.name ?? column?.samples.join(', ') ?? '')].slice(0, SAMPLE_LENGTH).join('')}`
  }

  function separatorName(separator: string): string {
    const name = [...NAMED_SEPARATORS].find(([named]) => named === separator)?.[1]
    return name ? t(name) : separator
  }

  const suggested = warnings.flatMap(({ params }) => (params.separator ? `${params.separator}` : []))
  const hasColumns = columns.length > 1 || Object.keys(draft.columns).length > 0
  return (
    <>
      {hasColumns &&
        ROLES.map((role) => (
          <Select
            key={role}
            label={t(`${role}Column`)}
            value={columnOf(role)}
            options={[...new Set([NONE, ...positions, columnOf(role)])]}
            nameOf={(position) => columnName(position, role)}
            onChange={(position) =>
              role === 'word' && position === NONE ? changeDraft({ columns: {} }) : choose(role, position)
            }
          />
        ))}
      <Select
        label={t('separator')}
        value={draft.separator}
        options={[...new Set([...SEPARATORS, ...suggested, draft.separator])]}
        nameOf={separatorName}
        onChange={(separator) => changeDraft({ separator, columns: {} })}
      />
    </>
  )
}
