import type { Word } from 'hangman-core'

/** A word's annotation. If that field is not a string, it is the app's own data and is not shown. */
export const annotationOf = (word: Word | undefined): string =>
  typeof word?.annotation === 'string' ? word.annotation : ''

/** A word's annotation, if it has one. */
export function Annotation({ word, lang }: { word: Word | undefined; lang: string }) {
  const text = annotationOf(word)
  if (!text) return null
  return (
    <span className="hangman-annotation" lang={lang} dir="auto" translate="no">
      {text}
    </span>
  )
}
