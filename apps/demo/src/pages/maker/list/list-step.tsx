import { useId, useRef, useState, type ClipboardEvent } from 'react'
import { FaultNotice } from '../../../game/link/fault-notice.js'
import { useMessages } from '../../../language/messages.js'
import { isBlank, newDraft, type Draft } from '../draft/draft.js'
import { replaceDraft } from '../draft/saved-drafts.js'
import { useNoticeText } from '../notices/use-notice-text.js'
import { Step } from '../step.js'
import { BOX_LENGTH } from '../text-box.js'
import { EarlierList } from './earlier-list.js'
import { takeFile, takeText, type Refusal } from './intake.js'
import { useFileDrop } from './use-file-drop.js'

/** Takes a list that is typed, pasted, picked or dropped. */
export function ListStep({ draft }: { draft: Draft }) {
  const t = useMessages('maker')
  const textOf = useNoticeText()
  const id = useId()
  const picker = useRef<HTMLInputElement>(null)
  const zone = useRef<HTMLDivElement>(null)
  const [refusal, setRefusal] = useState<Refusal>()
  const [isOpening, setOpening] = useState(false)
  const opening = useRef<AbortController>(null)
  const { source } = draft

  async function onFile(file: File) {
    opening.current?.abort()
    const { signal } = (opening.current = new AbortController())
    setRefusal(undefined)
    setOpening(true)
    const refused = await takeFile(file, signal)
    if (signal.aborted) return
    setOpening(false)
    setRefusal(refused)
    zone.current?.scrollIntoView({ block: 'nearest' })
  }
  const { dragging } = useFileDrop((file) => void onFile(file))

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>) {
    const { selectionStart, selectionEnd, value } = event.currentTarget
    const text = event.clipboardData.getData('text/plain')
    const anew = value !== '' && selectionEnd - selectionStart === value.length
    if (!text || (!anew && text.length <= BOX_LENGTH)) return
    event.preventDefault()
    setRefusal(takeText(value.slice(0, selectionStart) + text + value.slice(selectionEnd), anew))
  }

  function startAfresh() {
    opening.current?.abort()
    setOpening(false)
    replaceDraft(newDraft())
    setRefusal(undefined)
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
              onChange={({ target }) => setRefusal(takeText(target.value, false))}
            />
            <small id={`${id}-note`}>{t('formats')}</small>
          </div>
        ) : (
          <p className="notice success" role="status">
            {source.kind === 'file' ? <bdi>{source.name}</bdi> : t(source.kind === 'link' ? 'linkOpened' : 'longText')}
          </p>
        )}
        {isOpening && <p role="status">{t('opening')}</p>}
        {typeof refusal === 'string' && <FaultNotice fault={refusal} />}
        {typeof refusal === 'object' && (
          <p className="notice error" role="alert">
            {textOf(refusal)}
          </p>
        )}
        <div className="row">
          <button type="button" className="button" onClick={() => picker.current?.click()}>
            {t('pick')}
          </button>
          {!isBlank(draft) && (
            <button type="button" className="button" onClick={startAfresh}>
              {t('afresh')}
            </button>
          )}
        </div>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0]
          // Else the same file, once mended, could not be picked again.
          target.value = ''
          if (file) void onFile(file)
        }}
      />
      <EarlierList />
    </Step>
  )
}
