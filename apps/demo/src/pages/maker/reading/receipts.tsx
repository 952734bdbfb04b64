import { FaultNotice } from '../../../game/link/fault-notice.js'
import { useMessages } from '../../../language/messages.js'
import { ImportNotice } from '../lists/import-notice.js'
import { useNoticeText } from '../notices/use-notice-text.js'
import type { Receipt } from './intake.js'

/** Tells what was refused or imported and, where several things came at once, how many became lists. */
export function Receipts({ receipts }: { receipts: readonly Receipt[] }) {
  const t = useMessages('lists')
  const textOf = useNoticeText()
  const opened = receipts.filter(({ kind }) => kind === 'opened')
  const files = opened.flatMap(({ file }) => file ?? [])

  function noticeOf(receipt: Receipt, key: number) {
    if (receipt.kind === 'backup') return <ImportNotice key={key} imported={receipt.imported} />
    if (receipt.kind !== 'refused') return null
    if (typeof receipt.reason === 'string') return <FaultNotice key={key} fault={receipt.reason} />
    return (
      <p key={key} className="notice error" role="alert">
        {receipt.file && <b className="maker-file">{receipt.file} </b>}
        {textOf(receipt.reason)}
      </p>
    )
  }

  return (
    <>
      {opened.length > 1 && (
        <p className="notice" role="status">
          {t('several', { count: opened.length })}{' '}
          {files.length > 0 && <b className="maker-file">{files.join(', ')}</b>}
        </p>
      )}
      {receipts.map(noticeOf)}
    </>
  )
}
