import { useReducer, useState } from 'react'
import { Dialog } from '../../../controls/dialog.js'
import { Icon } from '../../../controls/icon.js'
import { useMessages } from '../../../language/messages.js'
import { useMakerState } from '../changes.js'
import { BackupButtons } from './backup-buttons.js'
import { ListRow, type Deletion } from './list-row.js'
import { getLists, hasFailed } from './store.js'

/** The button that shows the teacher's lists, to open, rename, copy, delete and back up. */
export function MyLists({ openId }: { openId: string }) {
  const t = useMessages('lists')
  const lists = useMakerState(getLists)
  const [isShown, setShown] = useState(false)
  const [deletions, addDeletion] = useReducer((all: Deletion[], next: Deletion) => [...all, next], [])

  // Undo, an import or another tab may have brought a deleted list back.
  const gone = new Map(deletions.map((each) => [each.list.id, each]))
  for (const { id } of lists) gone.delete(id)
  const rows = [...lists, ...[...gone.values()].map(({ list }) => list)].sort(
    (a, b) => b.changed - a.changed || a.id.localeCompare(b.id),
  )

  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setShown(true)}>
        <Icon name="lists" />
        {t('title')} {lists.length > 0 && <span className="maker-tally">{lists.length}</span>}
      </button>
      {isShown && (
        <Dialog title={t('title')} onClose={() => setShown(false)}>
          {rows.length === 0 ? (
            <p>{t('empty')}</p>
          ) : (
            <ul className="maker-lists">
              {rows.map((list) => (
                <ListRow
                  key={list.id}
                  list={list}
                  isOpen={list.id === openId}
                  hasFailed={hasFailed(list.id)}
                  deletion={gone.get(list.id)}
                  onDeleted={addDeletion}
                />
              ))}
            </ul>
          )}
          <BackupButtons hasLists={lists.length > 0} />
        </Dialog>
      )}
    </>
  )
}
