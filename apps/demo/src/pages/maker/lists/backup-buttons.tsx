import { useState } from 'react'
import { saveFile } from '../../../browser/save-file.js'
import { Icon } from '../../../controls/icon.js'
import { useMessages } from '../../../language/messages.js'
import { FileButton } from '../file-button.js'
import { backupOf, importBackup, type Imported } from './backup.js'
import { ImportNotice } from './import-notice.js'
import { getLists } from './store.js'

/** Downloads every list as one file, stored or not. */
export function ExportButton() {
  const t = useMessages('lists')
  return (
    <button type="button" className="button" data-costly onClick={() => saveFile(backupOf(getLists()))}>
      <Icon name="download" />
      {t('export')}
    </button>
  )
}

/** Takes the lists out of the browser as one file, and brings them back. */
export function BackupButtons({ hasLists }: { hasLists: boolean }) {
  const t = useMessages('lists')
  const maker = useMessages('maker')
  const [imported, setImported] = useState<Imported | 'reading'>()

  async function onFile(file: File) {
    setImported('reading')
    setImported(await importBackup(file))
  }

  return (
    <>
      <small>{t('backupNote')}</small>
      <div className="row">
        {hasLists && <ExportButton />}
        <FileButton onFiles={([file]) => void onFile(file!)}>{t('import')}</FileButton>
      </div>
      {imported === 'reading' ? (
        <p role="status">{maker('opening')}</p>
      ) : (
        imported && <ImportNotice imported={imported} />
      )}
    </>
  )
}
