import { checkWord, type Alphabet } from 'hangman-core'
import { useId, useRef, useState, type SubmitEvent } from 'react'
import { Dialog } from '../../../controls/dialog.js'
import { isAddress } from '../../../game/link/clues.js'
import { useMessages } from '../../../language/messages.js'
import { FIELDS, isPicture, type Field, type Row, type Texts } from '../lists/row.js'
import { useNoticeText } from '../notices/use-notice-text.js'

interface RowDialogProps {
  row: Row
  /** None while the alphabet is a guess, which will follow the word. */
  alphabet?: Alphabet
  /** Called once the dialog has closed: with the texts that were changed after "Done", and with none after Escape or "Cancel". */
  onClose: (changes: Partial<Texts> | undefined) => void
}

// After the dialog has opened, which puts the focus on its own first button.
const focus = (input: HTMLInputElement | null) => queueMicrotask(() => input?.focus())

/** Edits one row. */
export function RowDialog({ row, alphabet, onClose }: RowDialogProps) {
  const t = useMessages('maker')
  const textOf = useNoticeText()
  const id = useId()
  const [typed, setTyped] = useState<Texts>(row)
  const [wasTried, setTried] = useState(false)
  const done = useRef<Partial<Texts>>(undefined)

  const texts = Object.fromEntries(FIELDS.map((name) => [name, typed[name].trim()])) as Texts
  const flag = alphabet && texts.word ? checkWord(texts.word, alphabet) : undefined
  const badClues: Partial<Texts> = {
    image: texts.image && !isPicture(texts.image) ? t('badPicture') : '',
    audio: texts.audio && !isAddress(texts.audio) ? t('badSound') : '',
  }
  // An address is wrong until it is whole, so it is not judged while it is first typed.
  const faults: Partial<Texts> = { word: flag && textOf(flag), ...(wasTried && badClues) }

  function submit(event: SubmitEvent<HTMLFormElement>) {
    const bad = FIELDS.find((name) => badClues[name])
    setTried(true)
    if (bad) {
      event.preventDefault()
      event.currentTarget.querySelector<HTMLElement>(`[name=${bad}]`)?.focus()
    } else {
      done.current = Object.fromEntries(
        FIELDS.flatMap((name) => (typed[name] === row[name] ? [] : [[name, texts[name]]])),
      )
    }
  }

  const field = (name: Field) => (
    <div className="field">
      <label htmlFor={`${id}-${name}`}>{t(name)}</label>
      <input
        ref={name === 'word' ? focus : undefined}
        id={`${id}-${name}`}
        name={name}
        dir="auto"
        autoCapitalize="off"
        autoComplete="off"
        aria-invalid={Boolean(faults[name])}
        aria-describedby={`${id}-${name}-fault`}
        value={typed[name]}
        onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
      />
      <small id={`${id}-${name}-fault`} className="maker-flag" hidden={!faults[name]}>
        {faults[name]}
      </small>
    </div>
  )

  return (
    <Dialog title={t(row.word ? 'editRow' : 'add')} holdsInput onClose={() => onClose(done.current)}>
      <form method="dialog" className="stack" onSubmit={submit}>
        <div className="maker-row-fields">
          {field('word')}
          {field('annotation')}
          {field('hint')}
          {field('category')}
          {field('image')}
          {field('audio')}
          {field('lesson')}
          {texts.image && field('alt')}
        </div>
        <small>{t('clueNote')}</small>
        <div className="row maker-row-buttons">
          <button className="button primary">{t('done')}</button>
          <button
            type="button"
            className="button"
            onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
          >
            {t('cancel')}
          </button>
        </div>
      </form>
    </Dialog>
  )
}
