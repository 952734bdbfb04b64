import { useState } from 'react'
import { CopyButton } from '../../../controls/copy-button.js'
import { useMessages } from '../../../language/messages.js'
import { BOX_LENGTH } from '../text-box.js'

interface SnippetProps {
  title: string
  note: string
  /** Called only once the snippet is opened: that of a long list takes a while to write. */
  write: () => string
  rows: number
}

/** A text to copy, folded away until it is wanted. */
export function Snippet({ title, note, write, rows }: SnippetProps) {
  const t = useMessages('maker')
  const [open, setOpen] = useState(false)
  const text = open && write()
  return (
    <details className="maker-snippet" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {text && (
        <div className="stack">
          <p className="muted">{note}</p>
          {text.length <= BOX_LENGTH && (
            <textarea readOnly rows={rows} dir="ltr" spellCheck={false} aria-label={title} value={text} />
          )}
          <p>
            <CopyButton text={text}>{t('copy')}</CopyButton>
          </p>
        </div>
      )}
    </details>
  )
}
