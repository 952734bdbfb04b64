import { useRef, useState, type SubmitEvent } from 'react'
import { Dialog } from '../../../controls/dialog.js'
import { useMessages } from '../../../language/messages.js'
import { FileButton } from '../file-button.js'
import { addText, type Receipt } from './intake.js'
import { Receipts } from './receipts.js'
import { useFileDrop } from './use-file-drop.js'
import { useReceipts } from './use-receipts.js'
import { WordsBox } from './words-box.js'

// After the dialog has opened, which puts the focus on its own first button.
const focusBox = (area: HTMLElement | null) => queueMicrotask(() => area?.querySelector('textarea')?.focus())

/** Adds words that are pasted, picked or dropped to the end of the open list. */
export function MoreWordsDialog({ listId, onClose }: { listId: string; onClose: () => void }) {
  const t = useMessages('maker')
  const form = useRef<HTMLFormElement>(null)
  const [text, setText] = useState('')
  const { receipts, isReading, tell, readFiles, stopReading } = useReceipts(listId, 'open')

  function closeIfAdded(all: Receipt[]) {
    if (all.every(({ kind }) => kind === 'added')) form.current?.closest('dialog')?.close()
  }

  const onFiles = (files: File[]) => void readFiles(files).then(closeIfAdded)
  const { dragging } = useFileDrop(onFiles, true)

  function submit(event: SubmitEvent) {
    event.preventDefault()
    const all = text.trim() ? [addText(text)] : []
    tell(all)
    closeIfAdded(all)
  }

  function close() {
    stopReading()
    onClose()
  }

  return (
    <Dialog title={t('addMany')} holdsInput onClose={close}>
      <form ref={form} className="stack maker-zone" data-dragging={dragging || undefined} onSubmit={submit}>
        <div ref={focusBox}>
          <WordsBox label={t('moreWords')} note={t('formats')} rows={6} text={text} onText={setText} />
        </div>
        {isReading && <p role="status">{t('opening')}</p>}
        <Receipts receipts={receipts} />
        <div className="row">
          <button className="button primary">{t('addToList')}</button>
          <FileButton multiple onFiles={onFiles}>
            {t('pick')}
          </FileButton>
        </div>
      </form>
    </Dialog>
  )
}
