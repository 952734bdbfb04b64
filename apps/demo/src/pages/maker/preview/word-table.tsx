import type { Alphabet } from 'hangman-core'
import { useMemo, useState } from 'react'
import { Checkbox } from '../../../controls/checkbox.js'
import { useMessages } from '../../../language/messages.js'
import { ROLES } from '../draft/draft.js'
import { newRow, withRow, type RoleColumns, type Row } from '../draft/rows.js'
import { changeDraft, getOpenList } from '../lists/open-list.js'
import { Pages, usePages } from './pages.js'
import { RowDialog } from './row-dialog.js'
import { WordRow } from './word-row.js'

interface WordTableProps {
  rows: readonly Row[]
  columns: RoleColumns
  /** None while the alphabet is a guess. */
  alphabet?: Alphabet
}

const edits = () => getOpenList().draft.edits
const save = (row: Row) => changeDraft({ edits: withRow(edits(), row) })

// A row that is mended stays in view, and with it the focus.
const isMarked = ({ flag, edited, removed }: Row) => Boolean(flag) || edited || removed

function filtered(rows: readonly Row[], query: string, onlyMarked: boolean): readonly Row[] {
  const wanted = query.trim().toLowerCase()
  const matches = ({ key, word }: Row) =>
    [key, word.word, word.annotation, word.hint, word.category].some((text) => text?.toLowerCase().includes(wanted))
  return rows.filter((row) => (!onlyMarked || isMarked(row)) && (!wanted || matches(row)))
}

/** The words, a page at a time, to search, edit, remove and add to. */
export function WordTable({ rows, columns, alphabet }: WordTableProps) {
  const t = useMessages('maker')
  const [query, setQuery] = useState('')
  const [onlyMarked, setOnlyMarked] = useState(false)
  const [editing, setEditing] = useState<Row>()
  const pages = usePages(useMemo(() => filtered(rows, query, onlyMarked), [rows, query, onlyMarked]))

  function filter(text: string, marked: boolean) {
    setQuery(text)
    setOnlyMarked(marked)
    pages.turnTo(0)
  }

  function finish(row: Row | undefined) {
    setEditing(undefined)
    if (!row) return
    save(row)
    if (!row.word.word || rows.some(({ key }) => key === row.key)) return
    // A new word goes to the end of the list, and should be seen there.
    filter('', false)
    pages.turnTo(rows.length)
  }

  return (
    <>
      {(pages.last > 0 || query || onlyMarked) && (
        <div className="row">
          <input
            type="search"
            className="maker-search"
            aria-label={t('search')}
            placeholder={t('search')}
            value={query}
            onChange={({ target }) => filter(target.value, onlyMarked)}
          />
          <Checkbox label={t('onlyMarked')} checked={onlyMarked} onChange={(marked) => filter(query, marked)} />
        </div>
      )}
      {pages.total === 0 ? (
        <p role="status">{t('noMatch')}</p>
      ) : (
        <table className="maker-words">
          <thead>
            <tr>
              {ROLES.map((role) => (
                <th key={role} scope="col">
                  {t(role)}
                </th>
              ))}
              <th scope="col">
                <span className="visually-hidden">{t('edit')}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {pages.shown.map((row) => (
              <WordRow key={row.key} row={row} onEdit={() => setEditing(row)} onChange={save} />
            ))}
          </tbody>
        </table>
      )}
      <div className="row maker-table-foot">
        <Pages {...pages} />
        <button type="button" className="button" onClick={() => setEditing(newRow(edits(), columns))}>
          {t('add')}
        </button>
      </div>
      {editing && <RowDialog row={editing} alphabet={alphabet} onClose={finish} />}
    </>
  )
}
