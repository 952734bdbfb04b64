import { useId, useMemo, useState } from 'react'
import { Icon, type IconName } from '../../../controls/icon.js'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import { InlineField } from '../inline-field.js'
import { firstWords, nameOf } from './names.js'
import { NAME_LENGTH, type SavedList } from './saved-list.js'
import { changeList, hasFailed } from './store.js'

interface ListRowProps {
  list: SavedList
  isOpen: boolean
  isDeleted: boolean
  onOpen: () => void
  onCopy: () => void
  /** Deletes the list or, if it is deleted, brings it back. */
  onToggle: () => void
}

/** One of My lists. A list that is deleted stays, struck out, so that it can be brought back. */
export function ListRow({ list, isOpen, isDeleted, onOpen, onCopy, onToggle }: ListRowProps) {
  const t = useMessages('lists')
  const { code } = useLanguage()
  const [isRenaming, setRenaming] = useState(false)
  const name = nameOf(list) || t('untitled')
  const id = useId()
  // Formatting is slow, and an import draws all the rows again as each list is stored.
  const time = useMemo(
    () => new Date(list.changed).toLocaleString(code, { dateStyle: 'medium', timeStyle: 'medium' }),
    [list.changed, code],
  )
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
        <form method="dialog" onSubmit={onOpen}>
          <button className="maker-list-name" aria-current={isOpen}>
            <bdi>{name}</bdi>{' '}
            <span id={id}>
              <small>{details.filter(Boolean).join(' · ')}</small>{' '}
              {hasFailed(list.id) ? <small data-bad>{t('notSaved')}</small> : <small>{time}</small>}
            </span>
          </button>
        </form>
      )}
      <span className="maker-list-actions">
        {!isDeleted && button('rename', 'make', () => setRenaming(true))}
        {!isDeleted && button('copy', 'copy', onCopy)}
        {isDeleted ? button('undo', 'undo', onToggle) : button('delete', 'bin', onToggle)}
      </span>
    </li>
  )
}
