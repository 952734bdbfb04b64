import { useId, type ClipboardEventHandler } from 'react'
import { useMessages } from '../../../language/messages.js'

interface WordsBoxProps {
  label: string
  note: string
  rows: number
  text: string
  onText: (text: string) => void
  onPaste?: ClipboardEventHandler<HTMLTextAreaElement>
}

/** A box to type or paste a word list into. */
export function WordsBox({ label, note, rows, text, onText, onPaste }: WordsBoxProps) {
  const t = useMessages('maker')
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        rows={rows}
        dir={text ? 'auto' : undefined}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        placeholder={t('example')}
        aria-describedby={`${id}-note`}
        value={text}
        onPaste={onPaste}
        onChange={({ target }) => onText(target.value)}
      />
      <small id={`${id}-note`}>{note}</small>
    </div>
  )
}
