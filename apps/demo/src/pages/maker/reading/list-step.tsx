import { useMemo, useRef, type ClipboardEvent } from 'react'
import { codeIn } from '../../../game/link/code.js'
import { useMessages } from '../../../language/messages.js'
import { useMakerState } from '../changes.js'
import { FileButton } from '../file-button.js'
import { nameOf } from '../lists/names.js'
import { openList } from '../lists/open-list.js'
import { isEmpty, type SavedList } from '../lists/saved-list.js'
import { hasFailed, isStored } from '../lists/store.js'
import { Step } from '../step.js'
import { BOX_LENGTH } from '../text-box.js'
import { codesOfMessage, takeCode, takeText } from './intake.js'
import { getSource } from './open-source.js'
import { ReadingChoices } from './reading-choices.js'
import { Receipts } from './receipts.js'
import { useFileDrop } from './use-file-drop.js'
import { useReceipts } from './use-receipts.js'
import { WordsBox } from './words-box.js'

/** Takes a list that is typed, pasted, picked or dropped, and offers other ways to read it. */
export function ListStep({ list }: { list: SavedList }) {
  const t = useMessages('maker')
  const lists = useMessages('lists')
  const zone = useRef<HTMLDivElement>(null)
  const isPastedOver = useRef(false)
  const { receipts, isReading, tell, readFiles, stopReading } = useReceipts(list.id, 'new')
  const open = useMakerState(getSource)
  const source = (open?.next ?? open)?.input.source
  const text = source?.kind === 'text' ? source.text : ''
  const mentioned = useMemo(() => codeIn(text), [text])

  const onFiles = (files: File[]) =>
    void readFiles(files).then(() => zone.current?.scrollIntoView({ block: 'nearest' }))
  const { dragging } = useFileDrop(onFiles)

  function onText(next: string) {
    tell(takeText(next, isPastedOver.current))
    isPastedOver.current = false
  }

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>) {
    const { selectionStart, selectionEnd, value } = event.currentTarget
    const pasted = event.clipboardData.getData('text/plain')
    const next = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd)
    // A selection with the mouse often misses a line break, or a letter.
    isPastedOver.current = pasted !== '' && next !== value && selectionEnd - selectionStart > value.trim().length / 2
    const isMessage = codesOfMessage(pasted).length > 0
    if (!isMessage && pasted.length <= BOX_LENGTH) return
    event.preventDefault()
    onText(isMessage ? pasted : next)
  }

  function startAfresh() {
    stopReading()
    openList()
    requestAnimationFrame(() => zone.current?.querySelector('textarea')?.focus())
  }

  return (
    <Step number={1} title={t('list')}>
      <div ref={zone} className="stack maker-zone" data-dragging={dragging || undefined}>
        {source?.kind === 'file' || text.length > BOX_LENGTH ? (
          <p className="notice success" role="status">
            {source?.kind === 'file' ? <bdi>{source.name}</bdi> : t('longText')}
          </p>
        ) : (
          <WordsBox
            label={t('paste')}
            note={t(open || isEmpty(list) ? 'formats' : 'startsNewList')}
            rows={open || isEmpty(list) ? 6 : 3}
            text={text}
            onText={onText}
            onPaste={onPaste}
          />
        )}
        {isReading && <p role="status">{t('opening')}</p>}
        <Receipts receipts={receipts} />
        {list.linkAlphabet && !open && <p className="notice success">{t('linkOpened')}</p>}
        {mentioned && (
          <div className="notice row">
            <p>{t('linkInside')}</p>
            <button type="button" className="button" onClick={() => tell([takeCode(mentioned)])}>
              {t('openLink')}
            </button>
          </div>
        )}
        <div className="row">
          <FileButton multiple onFiles={onFiles}>
            {t('pick')}
          </FileButton>
          {(text || !isEmpty(list)) && (
            <button type="button" className="button" onClick={startAfresh}>
              {t('afresh')}
            </button>
          )}
          {!isEmpty(list) && !hasFailed(list.id) && (
            <small className="maker-kept" data-stored={isStored(list.id)}>
              {lists('keptAs')} <bdi>{nameOf(list) || lists('untitled')}</bdi>
            </small>
          )}
        </div>
      </div>
      {open && (source?.kind === 'file' || text.trim() || open.next) && <ReadingChoices key={list.id} open={open} />}
    </Step>
  )
}
