import { useEffect, useMemo, useState } from 'react'
import { forgetFailures, hasFile, loadFile } from '../../browser/data-files.js'
import { useWordLanguage, type Pack } from '../../language/word-language.js'
import { vocabularyOf } from './vocabulary.js'

const fileOf = (code: string) => `frequent-${code}`

/** Whether the site has a list of a language's frequent words. */
export const hasFrequentWords = (code: string): boolean => hasFile(fileOf(code))

/** What the computer has to guess from. */
export interface Knowledge {
  /** For the solver's advice only: no word of it may be dealt or shown. It is missing while the list loads. */
  known?: Pack
  /** Fetches the list again. It is given only when that failed, and then the pack alone is known. */
  retry?: () => void
}

/** The language's pack, with its frequent words if it has a list of them. */
export function useVocabulary(): Knowledge {
  const { code, locale, words } = useWordLanguage()
  const [outcome, setOutcome] = useState<{ code: string; list?: string[] }>()
  const settled = outcome?.code === code
  const waiting = hasFrequentWords(code) && !settled
  const list = settled ? outcome.list : undefined

  useEffect(() => {
    if (!waiting) return undefined
    let wanted = true
    // A visit to the page, like "Try again", is a reason to ask once more.
    forgetFailures()
    loadFile<string[]>(fileOf(code)).then(
      (loaded) => wanted && setOutcome({ code, list: loaded }),
      () => wanted && setOutcome({ code }),
    )
    return () => {
      wanted = false
    }
  }, [code, waiting])

  const known = useMemo(() => {
    const vocabulary = vocabularyOf([...(list ?? []), ...words.map(({ word }) => word)], locale.alphabet)
    return { locale: { ...locale, alphabet: vocabulary.alphabet }, words: vocabulary.words.map((word) => ({ word })) }
  }, [list, locale, words])

  if (waiting) return {}
  return settled && !list ? { known, retry: () => setOutcome(undefined) } : { known }
}
