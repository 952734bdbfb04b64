import { expect, test } from 'vitest'
import { findBreaks } from './breaks.js'
import { reportsOf } from './reports.js'

const [first, second] = [reportsOf(1), reportsOf(2)]

/** The second release's reports, after some replacements in their text. */
function edited(...edits) {
  const reports = new Map(second)
  for (const [entry, from, to] of edits) {
    expect(reports.get(entry)).toContain(from)
    reports.set(entry, reports.get(entry).replace(from, to))
  }
  return reports
}

test('finds how the second release broke the types of the first', () => {
  const required = ['pass', 'paused', 'results', 'saved', 'dispatch', 'getTimeLeft', 'replayLost']
  expect(new Set(findBreaks(first, second))).toEqual(
    new Set([
      'hangman-react: HangmanOptions.rounds is wider',
      ...required.map((field) => `hangman-react: HangmanGame.${field} is new and required`),
      'hangman-react: Labels[key] is no longer always a string',
      'hangman-react: LanguageProps.letterCase is wider',
      'hangman-react: HangmanGame.newWord is narrower',
    ]),
  )
})

test('finds a lost export and a lost entry', () => {
  const reports = edited(['hangman-core', 'export function dailyWord', 'export function wordOfTheDay'])
  reports.delete('hangman-core/words/sv')
  expect(findBreaks(second, reports)).toEqual(['hangman-core: dailyWord is gone', 'hangman-core/words/sv is gone'])
})

test('finds each kind of change once, where it was made', () => {
  const reports = edited(
    ['hangman-core', '    shuffle?: boolean;\n    storage?', '    storage?'],
    ['hangman-core', '    signs?: string;\n', ''],
    ['hangman-core', '    signal?: AbortSignal;\n', ''],
    ['hangman-core', "state: 'unused' | 'hit' | 'miss'", "state: 'unused' | 'hit' | 'miss' | 'pending'"],
    ['hangman-core', 'export type Seed = string | number', 'export type Seed = string'],
    ['hangman-core', 'timeoutMs?: number', 'timeoutMs: number'],
    ['hangman-core', '    pass: number;\n    reason?', '    pass?: number;\n    reason?'],
    ['hangman-core', 'lang?: string): string', 'lang: string): string'],
    ['hangman-core', " | 'no-words'", ''],
    ['hangman-core', '    params: Params;\n', ''],
    [
      'hangman-element',
      '        results: readonly Result[];\n',
      '        results: readonly Result[];\n        score: number;\n',
    ],
    ['hangman-files', 'Promise<WordFile>', 'Promise<WordFile | undefined>'],
  )
  expect(findBreaks(second, reports).sort()).toEqual([
    'hangman-core: ErrorCode lost a code',
    'hangman-core: GameOptions.shuffle is gone',
    'hangman-core: HangmanError has another type',
    'hangman-core: HangmanError.params is gone',
    'hangman-core: HangmanError.prototype.params is gone',
    'hangman-core: HangmanKey.state is wider',
    'hangman-core: HangmanSlot.signs is gone',
    'hangman-core: Result.pass is wider',
    'hangman-core: Seed is narrower',
    'hangman-core: ServiceOptions.timeoutMs is now required',
    'hangman-core: WordSource(request).signal is gone',
    'hangman-core: normalizeWord has another type',
    'hangman-element: HangmanEventMap.hangman-finish is narrower',
    'hangman-files: readWordFile has another type',
  ])
})

test('allows a new export, optional field, optional parameter, code and entry', () => {
  const reports = edited(
    ['hangman-core', 'export const initialState', 'export const added: string;\nexport const initialState'],
    ['hangman-core', '    timeoutMs?: number;\n', '    timeoutMs?: number;\n    retries?: number;\n'],
    ['hangman-core', 'getView(state: HangmanState)', 'getView(state: HangmanState, lang?: string)'],
    ['hangman-core', " | 'no-words'", " | 'no-words' | 'too-many-words'"],
    ['hangman-react', '    yes?: string;\n', '    yes?: string;\n    maybe?: string;\n'],
  )
  reports.set('hangman-core/words/eo', second.get('hangman-core/words/en'))
  expect(findBreaks(second, reports)).toEqual([])
})

test('refuses a report that does not compile, where a type would be any', () => {
  const reports = edited(['hangman-core', 'timeoutMs?: number', 'timeoutMs?: Milliseconds'])
  expect(() => findBreaks(second, reports)).toThrow("Cannot find name 'Milliseconds'")
})
