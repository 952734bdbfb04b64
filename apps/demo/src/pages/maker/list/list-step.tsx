import { useId, useMemo, useRef, type ClipboardEvent } from 'react'
import { codeIn } from '../../../game/link/code.js'
import { useMessages } from '../../../language/messages.js'
import { isBlank } from '../draft/draft.js'
import { FileButton } from '../file-button.js'
import { nameOf } from '../lists/names.js'
import { openList } from '../lists/open-list.js'
import type { SavedList } from '../lists/saved-list.js'
import { isStored } from '../lists/store.js'
import { Step } from '../step.js'
import { BOX_LENGTH } from '../text-box.js'
import { codesOfMessage, takeCode, takeText } from './intake.js'
import { Receipts } from './receipts.js'
import { useFileDrop } from './use-file-drop.js'
import { useIntake } from './use-intake.js'

/** Takes a list that is typed, pasted, picked or dropped. */
export function ListStep({ list }: { list: SavedList }) {
  const t = useMessages('maker')
  const lists = useMessages('lists')
  const id = useId()
  const zone = useRef<HTMLDivElement>(null)
  const { receipts, isReading, tell, readFiles, stopReading } = useIntake(list.id)
  const { source } = list.draft
  const mentioned = useMemo(() => (source.kind === 'text' ? codeIn(source.text) : undefined), [source])

  const onFiles = (files: File[]) =>
    void readFiles(files).then(() => zone.current?.scrollIntoView({ block: 'nearest' }))
  const { dragging } = useFileDrop(onFiles)

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>) {
    const { selectionStart, selectionEnd, value } = event.currentTarget
    const text = event.clipboardData.getData('text/plain')
    const anew = (value !== '' && selectionEnd - selectionStart === value.length) || codesOfMessage(text).length > 0
    if (!text || (!anew && text.length <= BOX_LENGTH)) return
    event.preventDefault()
    tell(takeText(anew ? text : value.slice(0, selectionStart) + text + value.slice(selectionEnd), anew))
  }

  function startAfresh() {
    stopReading()
    openList()
    requestAnimationFrame(() => zone.current?.querySelector('textarea')?.focus())
  }

  return (
    <Step number={1} title={t('list')}>
      <div ref={zone} className="stack maker-zone" data-dragging={dragging || undefined}>
        {source.kind === 'text' && source.text.length <= BOX_LENGTH ? (
          <div className="field">
            <label htmlFor={id}>{t('paste')}</label>
            <textarea
              id={id}
              rows={6}
              dir={source.text ? 'auto' : undefined}
              wrap="off"
              spellCheck={false}
              autoCapitalize="off"
              placeholder={t('example')}
              aria-describedby={`${id}-note`}
              value={source.text}
              onPaste={onPaste}
              onChange={({ target }) => tell(takeText(target.value, false))}
            />
            <small id={`${id}-note`}>{t('formats')}</small>
          </div>
        ) : (
          <p className="notice success" role="status">
            {source.kind === 'file' ? <bdi>{source.name}</bdi> : t(source.kind === 'link' ? 'linkOpened' : 'longText')}
          </p>
        )}
        {isReading && <p role="status">{t('opening')}</p>}
        <Receipts receipts={receipts} />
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
          {!isBlank(list.draft) && (
            <button type="button" className="button" onClick={startAfresh}>
              {t('afresh')}
            </button>
          )}
          {!isBlank(list.draft) && isStored(list) && (
            <small className="maker-kept">
              {lists('keptAs')} <bdi>{nameOf(list) || lists('untitled')}</bdi>
            </small>
          )}
        </div>
      </div>
    </Step>
  )
}
