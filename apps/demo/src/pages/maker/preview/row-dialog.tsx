import { checkWord, type Alphabet } from 'hangman-core'
import { useId, useState } from 'react'
import { Dialog } from '../../../controls/dialog.js'
import { useMessages } from '../../../language/messages.js'
import { FIELDS } from '../draft/draft.js'
import type { Row } from '../draft/rows.js'
import { useNoticeText } from '../notices/use-notice-text.js'

interface RowDialogProps {
  row: Row
  /** None while the alphabet is a guess, which will follow the word. */
  alphabet?: Alphabet
  /** Called however the dialog is closed, so that a stray tap beside it loses nothing. */
  onDone: (row: Row) => void
}

// After the dialog has opened, which puts the focus on its own first button.
const focus = (input: HTMLInputElement | null) => queueMicrotask(() => input?.focus())

/** Edits one row. */
export function RowDialog({ row, alphabet, onDone }: RowDialogProps) {
  const t = useMessages('maker')
  const textOf = useNoticeText()
  const id = useId()
  const [word, setWord] = useState(row.word)
  const { original } = row
  const flag = alphabet && word.word ? checkWord(word, alphabet) : undefined
  const trimmed = { ...word, ...Object.fromEntries(FIELDS.map((field) => [field, word[field]?.trim()])) }

  return (
    <Dialog title={t(row.word.word || original ? 'editRow' : 'add')} onClose={() => onDone({ ...row, word: trimmed })}>
      <form method="dialog" className="stack">
        {FIELDS.map((field) => (
          <label key={field} className="field">
            <span>{t(field)}</span>
            <input
              dir="auto"
              autoCapitalize="off"
              value={word[field] ?? ''}
              onChange={({ target }) => setWord({ ...word, [field]: target.value })}
              {...(field === 'word' && { ref: focus, 'aria-invalid': Boolean(flag), 'aria-describedby': id })}
            />
          </label>
        ))}
        <p id={id} className="notice error" hidden={!flag}>
          {flag && textOf(flag)}
        </p>
        <div className="row">
          <button className="button primary">{t('done')}</button>
          {original && (
            <button type="button" className="button" onClick={() => setWord(original)}>
              {t('restore')}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  )
}
