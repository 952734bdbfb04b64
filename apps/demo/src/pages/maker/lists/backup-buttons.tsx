import { useState } from 'react'
import { saveFile } from '../../../browser/save-file.js'
import { Icon } from '../../../controls/icon.js'
import { useMessages } from '../../../language/messages.js'
import { FileButton } from '../file-button.js'
import { backupOf, importBackup, type Imported } from './backup.js'
import { ImportNotice } from './import-notice.js'
import type { SavedList } from './saved-list.js'

/** Takes the lists out of the browser as one file, and brings them back. */
export function BackupButtons({ lists }: { lists: readonly SavedList[] }) {
  const t = useMessages('lists')
  const [imported, setImported] = useState<Imported>()
  return (
    <>
      <small>{t('backupNote')}</small>
      <div className="row">
        {lists.length > 0 && (
          <button type="button" className="button" onClick={() => saveFile(backupOf(lists))}>
            <Icon name="download" />
            {t('export')}
          </button>
        )}
        <FileButton onFiles={([file]) => void importBackup(file!).then(setImported)}>{t('import')}</FileButton>
      </div>
      {imported && <ImportNotice imported={imported} />}
    </>
  )
}
