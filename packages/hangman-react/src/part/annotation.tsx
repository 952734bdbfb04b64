import type { Word } from 'hangman-core'

/** A word's annotation. A field of that name which is not text is the host's own, and is left alone. */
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
