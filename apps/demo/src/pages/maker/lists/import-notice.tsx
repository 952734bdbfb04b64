import { useMessages } from '../../../language/messages.js'
import { BACKUP_LIMITS, IMPORT_OUTCOMES, type Imported } from './backup.js'

/** Says what became of a backup's lists. */
export function ImportNotice({ imported }: { imported: Imported }) {
  const t = useMessages('lists')
  if (typeof imported === 'string') {
    return (
      <p className="notice error" role="alert">
        {t(imported, BACKUP_LIMITS)}
      </p>
    )
  }
  const told = IMPORT_OUTCOMES.filter((way) => imported[way] > 0)
  return (
    <p
      className={imported.damaged + imported.unread + imported.notStored > 0 ? 'notice warning' : 'notice success'}
      role="status"
    >
      {told.map((way) => t(way, { count: imported[way] })).join(' ') || t('added', { count: 0 })}
    </p>
  )
}
