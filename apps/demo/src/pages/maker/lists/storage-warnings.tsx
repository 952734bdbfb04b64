import { useMessages } from '../../../language/messages.js'
import { useMakerState } from '../changes.js'
import { ExportButton } from './backup-buttons.js'
import { nameOf } from './names.js'
import { getLists, hasFailed, saveAll, unreadableIds } from './store.js'

const NAMES_SHOWN = 5

/** Names the lists that the browser refused to store, and counts those that cannot be opened. */
export function StorageWarnings({ notMoved }: { notMoved: number }) {
  const site = useMessages('site')
  const t = useMessages('lists')
  const failed = useMakerState(getLists).filter(({ id }) => hasFailed(id))
  const names = failed.slice(0, NAMES_SHOWN).map((list) => nameOf(list) || t('untitled'))
  const unread = unreadableIds.size + notMoved
  return (
    <>
      {unread > 0 && <p className="notice warning">{t('unread', { count: unread })}</p>}
      {failed.length > 0 && (
        <div className="notice error stack maker-unsaved">
          <p role="alert">
            {t('notStored', { count: failed.length })}
            <b className="maker-file">
              {names.join(' · ')}
              {failed.length > NAMES_SHOWN && '…'}
            </b>
          </p>
          <div className="row">
            <ExportButton />
            <button type="button" className="button" onClick={() => void saveAll()}>
              {site('tryAgain')}
            </button>
          </div>
        </div>
      )}
    </>
  )
}
