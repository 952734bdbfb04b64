import { checkWord, type HangmanError, type Word } from 'hangman-core'
import { useId, useRef, useState, type SyntheticEvent } from 'react'
import { Checkbox } from '../../controls/checkbox.js'
import { useFocusRescue } from '../../controls/use-focus-rescue.js'
import { useWordLanguage } from '../../language/word-language.js'
import { useMessages } from '../../language/messages.js'
import { MaskedField } from './masked-field.js'
import { WordLink } from './word-link.js'

const HINT_LENGTH = 120

const faultOf = ({ code }: HangmanError) =>
  code === 'word-too-long' || code === 'unplayable-letter' ? code : 'no-letters'

interface SecretFormProps {
  chooser: string
  guesser: string
  onStart: (word: Word) => void
}

/** Takes the secret word and its hint, and starts a round with them. */
export function SecretForm({ chooser, guesser, onStart }: SecretFormProps) {
  const t = useMessages('duel')
  const { alphabet } = useWordLanguage().locale
  const [text, setText] = useState({ word: '', hint: '' })
  const [shown, setShown] = useState(false)
  const [tried, setTried] = useState(false)
  const [sending, setSending] = useState(false)
  const field = useRef<HTMLInputElement>(null)
  const hintField = useRef<HTMLInputElement>(null)
  const errorId = useId()
  const hintErrorId = useId()
  useFocusRescue('.duel input')

  const word: Word = { word: text.word.trim(), hint: text.hint.trim() || undefined }
  const error = checkWord(word, alphabet)
  const isHintTooLong = [...(word.hint ?? '')].length > HINT_LENGTH

  /** Whether the word can be played. If not, the form says why. */
  function check(): boolean {
    setTried(true)
    if (error) field.current?.focus()
    else if (isHintTooLong) hintField.current?.focus()
    return !error && !isHintTooLong
  }

  function start(event: SyntheticEvent) {
    event.preventDefault()
    if (check()) onStart(word)
  }

  const fault = tried && error
  return (
    <>
      <form className="card stack" onSubmit={start}>
        <div>
          <h2>{t('choose', { name: chooser })}</h2>
          <p className="muted">{t('lookAway', { name: guesser })}</p>
        </div>
        <MaskedField
          ref={field}
          label={t('secret')}
          shown={shown}
          value={text.word}
          aria-invalid={Boolean(fault)}
          aria-describedby={fault ? errorId : undefined}
          onChange={({ target }) => setText({ ...text, word: target.value })}
        />
        {fault && (
          <p id={errorId} role="alert" className="notice error">
            {t(faultOf(fault), fault.params)}
          </p>
        )}
        <MaskedField
          ref={hintField}
          label={t('hint')}
          shown={shown}
          value={text.hint}
          aria-invalid={isHintTooLong}
          aria-describedby={isHintTooLong ? hintErrorId : undefined}
          onChange={({ target }) => setText({ ...text, hint: target.value })}
        />
        {isHintTooLong && (
          <p id={hintErrorId} role="alert" className="notice error">
            {t('hint-too-long', { max: HINT_LENGTH })}
          </p>
        )}
        <Checkbox label={t('show')} checked={shown} onChange={setShown} />
        <div className="row">
          <button className="button primary">{t('start')}</button>
          <button type="button" className="button" aria-haspopup="dialog" onClick={() => setSending(check())}>
            {t('link')}
          </button>
        </div>
      </form>
      {sending && <WordLink word={word} onClose={() => setSending(false)} />}
    </>
  )
}
