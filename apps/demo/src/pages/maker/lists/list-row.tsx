import { useState } from 'react'
import { Icon, type IconName } from '../../../controls/icon.js'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import { NameField } from './name-field.js'
import { nameOf } from './names.js'
import type { SavedList } from './saved-list.js'
import { changeList, isStored } from './store.js'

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
  const day = new Date(list.changed).toLocaleDateString(code, { dateStyle: 'medium' })

  const button = (action: 'rename' | 'copy' | 'delete' | 'undo', icon: IconName, onClick: () => void) => (
    <button
      type="button"
      className={isDeleted ? 'button' : 'button quiet'}
      aria-label={`${t(action)}: ${name}`}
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
    if (newName !== undefined) changeList(list.id, ({ changed }) => ({ name: newName, changed }))
    setRenaming(false)
  }

  return (
    <li data-open={isOpen || undefined}>
      {isRenaming ? (
        <NameField name={name} onDone={rename} />
      ) : isDeleted ? (
        <span className="maker-list-name">
          <del dir="auto">{name}</del>
          <small>{t('deleted')}</small>
        </span>
      ) : (
        <form method="dialog" onSubmit={onOpen}>
          <button className="maker-list-name" aria-current={isOpen}>
            <bdi>{name}</bdi> {isStored(list) ? <small>{day}</small> : <small data-bad>{t('notSaved')}</small>}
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
