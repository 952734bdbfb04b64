import { MaskedWord } from 'hangman-react'
import { useMemo, useState, type SyntheticEvent } from 'react'
import { Select } from '../../controls/select.js'
import { useFocusRescue } from '../../controls/use-focus-rescue.js'
import { hasDictionary } from '../../game/solver/ask.js'
import { useLanguage } from '../../language/language.js'
import { useWordLanguage } from '../../language/word-language.js'
import { useMessages } from '../../language/messages.js'
import { useSettings } from '../../storage/settings.js'
import { LENGTHS, type Riddle } from './riddle.js'
import { hasFrequentWords } from './use-vocabulary.js'
import { exampleOfCounting, keysIn, ownLettersIn } from './vocabulary.js'

/** Spells out a word of the pack, in a language where a place is not always one character. */
function HowToCount() {
  const t = useMessages('solver')
  const { locale, words } = useWordLanguage()
  const { alphabet } = locale
  const example = useMemo(
    () =>
      exampleOfCounting(
        words.map(({ word }) => word),
        alphabet,
      ),
    [words, alphabet],
  )
  if (!example) return null
  const keys = keysIn(example, alphabet)
  return (
    <p className="muted">
      {t('counting')}{' '}
      <bdi lang={alphabet.lang} className="guess-example">
        <b>{example}</b> = {keys.join(' ')} ({keys.length})
      </bdi>
    </p>
  )
}

/** Explains the game, and asks how long the player's word is. */
export function LengthForm({ onStart }: { onStart: (riddle: Riddle) => void }) {
  const site = useMessages('site')
  const t = useMessages('solver')
  const language = useWordLanguage()
  const { lives } = useSettings()
  const [length, setLength] = useState(5)
  const ownLetters = ownLettersIn(language.locale.alphabet).join(' ')
  const accents = ownLetters ? t('ownLetters', { letters: ownLetters }) : t('noAccents')
  // Each catalog also knows the finer points of its own language, such as the Dutch ij.
  const isSiteLanguage = useLanguage().code === language.code
  useFocusRescue('.guess-form select')

  function start(event: SyntheticEvent) {
    event.preventDefault()
    onStart({ length, maxWrong: lives, replies: [] })
  }

  return (
    <form className="card stack guess-form" onSubmit={start}>
      <div>
        <h2>{t('think')}</h2>
        <p className="muted">
          {t('rules')} {isSiteLanguage ? t('inSiteLanguage') : accents}
        </p>
        <HowToCount />
      </div>
      <Select label={t('length')} value={length} options={LENGTHS} onChange={setLength} />
      <MaskedWord aria-hidden slots={Array.from({ length }, () => ({ state: 'hidden' }))} />
      <button className="button primary">{t('start')}</button>
      {hasFrequentWords(language.code) ? (
        <small>
          <a href="NOTICE-frequent-words.txt" target="_blank" rel="license noreferrer">
            {t('credit')}
          </a>
        </small>
      ) : (
        !hasDictionary(language) && <small>{site('packOnly')}</small>
      )}
    </form>
  )
}
