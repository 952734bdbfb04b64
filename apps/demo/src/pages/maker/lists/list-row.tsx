import { memo, useId, useState } from 'react'
import { Icon, type IconName } from '../../../controls/icon.js'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import { InlineField } from '../inline-field.js'
import { firstWords, nameOf, numberedName } from './names.js'
import { openList } from './open-list.js'
import { NAME_LENGTH, newId, type SavedList } from './saved-list.js'
import { changeList, deleteList, putList } from './store.js'

/** A list that can still be brought back. */
export interface Deletion {
  list: SavedList
  wasOpen: boolean
}

interface ListRowProps {
  list: SavedList
  isOpen: boolean
  /** Whether the database refused its last change. */
  hasFailed: boolean
  deletion: Deletion | undefined
  onDeleted: (deletion: Deletion) => void
}

function copyList(list: SavedList): void {
  void putList({ ...list, id: newId(), name: numberedName(list), changed: Date.now(), results: [] })
}

/**
 * One of My lists. A list that is deleted stays, struck out, so that it can be brought back.
 * It is memoised, because an import renders My lists again as each of its lists is stored.
 */
export const ListRow = memo(function ListRow({ list, isOpen, hasFailed, deletion, onDeleted }: ListRowProps) {
  const t = useMessages('lists')
  const { code } = useLanguage()
  const [isRenaming, setRenaming] = useState(false)
  const name = nameOf(list) || t('untitled')
  const id = useId()
  const isDeleted = deletion !== undefined
  const time = new Date(list.changed).toLocaleString(code, { dateStyle: 'medium', timeStyle: 'medium' })
  const rows = list.rows.filter(({ removed }) => !removed)
  const results = list.results.reduce((sum, table) => sum + table.results.length, 0)
  const details = [
    t('words', { count: rows.length }),
    results > 0 && t('results', { count: results }),
    firstWords(list.rows) !== name && firstWords(rows),
  ]

  const button = (action: 'rename' | 'copy' | 'delete' | 'undo', icon: IconName, onClick: () => void) => (
    <button
      type="button"
      className={isDeleted ? 'button' : 'button quiet'}
      aria-label={`${t(action)}: ${name}`}
      aria-describedby={isDeleted || isRenaming ? undefined : id}
      title={t(action)}
      data-costly={action === 'delete' || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
      {isDeleted && t(action)}
    </button>
  )

  function rename(newName: string | undefined) {
    // The list keeps its day, and so its place.
    if (newName !== undefined) void changeList(list.id, ({ changed }) => ({ name: newName, changed }))
    setRenaming(false)
  }

  function remove() {
    if (isOpen) openList()
    deleteList(list.id)
    onDeleted({ list, wasOpen: isOpen })
  }

  function undo() {
    void putList(list)
    if (deletion?.wasOpen) openList(list.id)
  }

  return (
    <li data-open={isOpen || undefined}>
      {isRenaming ? (
        <InlineField label={t('name')} text={name} maxLength={NAME_LENGTH} onDone={rename} />
      ) : isDeleted ? (
        <span className="maker-list-name">
          <del dir="auto">{name}</del>
          <small>{t('deleted')}</small>
        </span>
      ) : (
        <form method="dialog" onSubmit={() => openList(list.id)}>
          <button className="maker-list-name" aria-current={isOpen}>
            <bdi>{name}</bdi>{' '}
            <span id={id}>
              <small>{details.filter(Boolean).join(' · ')}</small>{' '}
              {hasFailed ? <small data-bad>{t('notSaved')}</small> : <small>{time}</small>}
            </span>
          </button>
        </form>
      )}
      <span className="maker-list-actions">
        {!isDeleted && button('rename', 'make', () => setRenaming(true))}
        {!isDeleted && button('copy', 'copy', () => copyList(list))}
        {isDeleted ? button('undo', 'undo', undo) : button('delete', 'bin', remove)}
      </span>
    </li>
  )
})
