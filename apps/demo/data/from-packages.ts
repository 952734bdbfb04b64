// Prints what the site takes from the packages, as JSON by file name. It is a process of its own, because Vite's
// configuration is not loaded with the condition that finds the packages' source.
import { languages } from 'hangman-core/languages'
import { words as quiz } from 'hangman-core/words/en-quiz'
import * as locales from 'hangman-react/locales'
import { frequentWords } from './frequent/lists.js'

const files: Record<string, unknown> = {}

for (const language of languages) {
  const { code } = language
  files[`locale-${code}`] = Reflect.get(locales, code)
  files[`words-${code}`] = (await import(`hangman-core/words/${code}`)).words
  // JSON leaves out a language that has no list.
  files[`frequent-${code}`] = frequentWords(language)
}

for (const [index, category] of [...new Set(quiz.map((word) => word.category))].entries()) {
  files[`quiz-en-${index}`] = quiz.filter((word) => word.category === category)
}
files['spellings-en'] = quiz.map(({ word }) => word)

process.stdout.write(JSON.stringify(files))
