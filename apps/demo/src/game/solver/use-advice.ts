import type { SolverView } from 'hangman-core/solver'
import { useEffect, useState } from 'react'
import { forgetFailures, hasFile, loadFile } from '../../browser/data-files.js'
import { useWordLanguage, type Pack } from '../../language/word-language.js'
import { ask } from './ask.js'
import type { Advice } from './worker/expert.js'

interface Consultation {
  /** One for each view. It is missing until the answer for these very views has come. */
  advice?: Advice[]
  /** Asks again. It is given only when the solver could not be loaded. */
  retry?: () => void
}

/** A language's pack, and the words of its quiz pack if it has one. The dictionary lacks many of those. */
async function withQuiz(code: string, words: Pack['words']): Promise<Pack['words']> {
  if (!hasFile(`spellings-${code}`)) return words
  forgetFailures()
  const spellings = await loadFile<string[]>(`spellings-${code}`)
  return [...words, ...spellings.map((word) => ({ word }))]
}

/**
 * The solver's advice on some views. Only their slots, keys and lives are sent, so it never learns a secret.
 *
 * @param known - The words that it knows in place of the language's packs. Their array must not change between renders.
 */
export function useAdvice(views: readonly SolverView[], known?: Pack): Consultation {
  const language = useWordLanguage()
  const { locale, words } = known ?? language
  const { code } = language
  const isOwnList = known !== undefined
  const question = JSON.stringify(views.map(({ slots, keys, lives }) => ({ slots, keys, lives })))
  const [outcome, setOutcome] = useState<{ question: string; words: Pack['words']; advice?: Advice[] }>()
  const settled = outcome?.question === question && outcome.words === words

  useEffect(() => {
    if (settled) return undefined
    let wanted = true
    const consult = async () =>
      ask({ locale, words: isOwnList ? words : await withQuiz(code, words) }, 'advise', JSON.parse(question))
    consult().then(
      (advice) => wanted && setOutcome({ question, words, advice }),
      () => wanted && setOutcome({ question, words }),
    )
    return () => {
      wanted = false
    }
  }, [code, isOwnList, locale, words, question, settled])

  if (!settled) return {}
  return outcome.advice ? { advice: outcome.advice } : { retry: () => setOutcome(undefined) }
}
