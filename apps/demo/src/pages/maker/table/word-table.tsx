import { useMemo, useState } from 'react'
import { Checkbox } from '../../../controls/checkbox.js'
import { useMessages } from '../../../language/messages.js'
import { editList, editRow } from '../lists/edit.js'
import { getOpenList } from '../lists/open-list.js'
import { rowOf, type Row } from '../lists/row.js'
import { newId, type SavedList } from '../lists/saved-list.js'
import { Pages, usePages } from '../pages.js'
import { ROLES } from '../reading/input.js'
import { MoreWordsDialog } from '../reading/more-words-dialog.js'
import { getSource } from '../reading/open-source.js'
import { RowDialog } from './row-dialog.js'
import { swapped } from './swap.js'
import type { Outcome } from './use-outcome.js'
import { WordRow } from './word-row.js'

interface WordTableProps {
  list: SavedList
  outcome: Outcome
  /** The addresses of the pictures that did not load. */
  broken: readonly string[]
}

const swap = () => editList(({ rows }) => ({ rows: swapped(rows, getSource()?.input.annotations ?? true) }))

function matching(rows: readonly Row[], query: string): readonly Row[] {
  const wanted = query.trim().toLowerCase()
  const matches = ({ word, annotation, hint, category }: Row) =>
    [word, annotation, hint, category].some((text) => text.toLowerCase().includes(wanted))
  return wanted ? rows.filter(matches) : rows
}

/** The words, a page at a time, to search, edit, remove and add to. */
export function WordTable({ list, outcome: { rows, flags, alphabet }, broken }: WordTableProps) {
  const t = useMessages('maker')
  const [query, setQuery] = useState('')
  const [onlyMarked, setOnlyMarked] = useState(false)
  const [changedIds, setChangedIds] = useState<string[]>([])
  const [editing, setEditing] = useState<Row>()
  const [lengthBeforeAdding, setLengthBeforeAdding] = useState<number>()

  // A row that is mended stays in view, and with it the focus.
  const isMarked = ({ id, removed, image }: Row) =>
    removed || flags.has(id) || changedIds.includes(id) || broken.includes(image)
  const found = useMemo(() => matching(rows, query), [rows, query])
  const pages = usePages(onlyMarked ? found.filter(isMarked) : found)

  function filter(text: string, marked: boolean, firstRow = 0) {
    setQuery(text)
    setOnlyMarked(marked)
    pages.showItem(firstRow)
  }

  function change(row: Row, changes: Partial<Row>) {
    setChangedIds([...changedIds, row.id])
    // A row whose word is erased is struck out, and keeps that word.
    editRow(row, changes.word === '' ? { ...changes, word: row.word, removed: true } : changes)
  }

  function finishEditing(row: Row, changes: Partial<Row> = {}) {
    setEditing(undefined)
    const isNew = !list.rows.some(({ id }) => id === row.id)
    if (Object.keys(changes).length === 0 || (isNew && !row.word && !changes.word)) return
    change(row, changes)
    if (isNew) filter('', false, rows.length)
  }

  function finishAdding(lengthBefore: number) {
    setLengthBeforeAdding(undefined)
    const added = getOpenList().rows.length - lengthBefore
    if (added > 0) filter('', false, rows.length - added)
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
        rows.length > 0 && <p role="status">{t('noMatch')}</p>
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
              <WordRow
                key={row.id}
                row={row}
                flag={flags.get(row.id)}
                onEdit={() => setEditing(row)}
                onChange={(changes) => change(row, changes)}
              />
            ))}
          </tbody>
        </table>
      )}
      <Pages {...pages} />
      <div className="row">
        <button
          type="button"
          className="button"
          onClick={() => setEditing(rowOf(newId(), { word: '' }, list.lessons.at(-1)))}
        >
          {t('add')}
        </button>
        <button type="button" className="button" onClick={() => setLengthBeforeAdding(list.rows.length)}>
          {t('addMany')}
        </button>
        {list.rows.some(({ hint }) => hint) && (
          <button type="button" className="button" data-costly onClick={swap}>
            {t('swap')}
          </button>
        )}
      </div>
      {editing && (
        <RowDialog
          row={editing}
          alphabet={list.alphabet === 'guess' ? undefined : alphabet}
          onClose={(changes) => finishEditing(editing, changes)}
        />
      )}
      {lengthBeforeAdding !== undefined && (
        <MoreWordsDialog listId={list.id} onClose={() => finishAdding(lengthBeforeAdding)} />
      )}
    </>
  )
}
