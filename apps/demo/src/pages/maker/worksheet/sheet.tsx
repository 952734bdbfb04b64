import type { Alphabet } from 'hangman-core'
import { MaskedWord } from 'hangman-react'
import { isEmoji } from '../../../game/link/clues.js'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import type { Exercise } from './exercises.js'

interface SheetProps {
  title: string
  exercises: readonly Exercise[]
  alphabet: Alphabet
}

/** The pages of a worksheet: hints and blanks, and then the answers. */
export function Sheet({ title, exercises, alphabet }: SheetProps) {
  const t = useMessages('worksheet')
  const maker = useMessages('maker')
  const { locale } = useLanguage()
  const dir = alphabet.dir ?? 'ltr'
  return (
    <>
      <section className="worksheet-page">
        <h3>
          <bdi>{title || t('title')}</bdi>
        </h3>
        <p className="worksheet-pupil">
          <span>{t('name')}</span>
          <span>{t('date')}</span>
        </p>
        <ol className="worksheet-exercises" dir={dir}>
          {exercises.map(({ hint, category, clue, slots }, index) => (
            <li key={index}>
              {clue?.image && <img src={clue.image} alt={clue.alt ?? maker('image')} />}
              {isEmoji(hint) && <span className="worksheet-emoji">{hint}</span>}
              <div>
                <p>
                  {!isEmoji(hint) && <bdi>{hint}</bdi>} {category && <small dir="auto">{category}</small>}
                </p>
                <MaskedWord slots={slots} alphabet={alphabet} locale={locale} letterCase="as-written" />
              </div>
            </li>
          ))}
        </ol>
      </section>
      <section className="worksheet-page">
        <h3>
          {t('answers')} {title && <small dir="auto">{title}</small>}
        </h3>
        <ol className="worksheet-answers" dir={dir} lang={alphabet.lang} translate="no">
          {exercises.map(({ word, annotation }, index) => (
            <li key={index}>
              <b>{word}</b> {annotation && <bdi>{annotation}</bdi>}
            </li>
          ))}
        </ol>
      </section>
    </>
  )
}
