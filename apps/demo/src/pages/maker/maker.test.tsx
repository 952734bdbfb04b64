import { act, renderHook, waitFor } from '@testing-library/react'
import { german } from 'hangman-core/alphabets'
import { beforeEach, expect, it, vi } from 'vitest'
import link from '../../../game/link/fixtures/version-1.json'
import { storageKey } from '../../../storage/store.js'
import { WorkerOnThisThread } from '../file/worker.test.support.js'
import saved from '../fixtures/version-1.json'
import savedAs2 from '../fixtures/version-2.json'
import { takeFiles, takeText } from '../list/intake.js'
import savedList from '../lists/fixtures/version-1.json'
import { moveInOldDrafts } from '../lists/move-in.js'
import { changeDraft, getOpenList, useOpenList } from '../lists/open-list.js'
import { newRow, roleColumnsOf, withRow } from './rows.js'
import { useOutcome } from './use-outcome.js'

const LIST = 'word,hint,category\nowl,búho,Birds\nfox,zorro,Woods'

beforeEach(() => {
  vi.stubGlobal('Worker', WorkerOnThisThread)
  sessionStorage.clear()
})

async function openSaved(draft) {
  localStorage.setItem(storageKey('maker'), JSON.stringify(draft))
  moveInOldDrafts()
  const { result } = open()
  await waitFor(() => expect(result.current.behind).toBe(false))
  return result.current.game
}

function open(text) {
  if (text) takeText(text, false)
  const { result } = renderHook(() => useOutcome(useOpenList().draft))
  function edit(key, changes, removed = false) {
    const { edits } = getOpenList().draft
    const row =
      result.current.rows.find((each) => each.key === key) ??
      newRow(edits, roleColumnsOf(result.current.reading.columns))
    act(() => changeDraft({ edits: withRow(edits, { ...row, word: { ...row.word, ...changes }, removed }) }))
  }
  return { result, edit, words: () => result.current.game.words, change: (parts) => act(() => changeDraft(parts)) }
}

it('opens a draft of version 1', async () => {
  expect(await openSaved(saved)).toEqual({
    ...saved.data.rules,
    alphabet: german,
    words: [{ word: 'Bär', hint: 'Bear' }, { word: 'Löwe', hint: 'King' }, { word: 'Möwe' }],
  })
})

it('leaves the brackets in the words of a version 1 draft, so that its edits still apply', async () => {
  const source = { kind: 'text', text: 'cat [kæt] - gato\ndog [dɒɡ] - perro' }
  const edits = [{ key: 'dog [dɒɡ]', changes: { word: 'dog' }, removed: false }]
  const { words } = await openSaved({ version: 1, data: { source, edits } })
  expect(words.map(({ word }) => word)).toEqual(['cat [kæt]', 'dog'])
})

it('opens a draft of version 2, with two entries of one spelling', async () => {
  expect((await openSaved(savedAs2)).words).toEqual([
    { word: 'kočka', hint: 'cat', annotation: 'f.' },
    { word: 'koruna', hint: 'crown', annotation: 'strom' },
    { word: 'koruna', hint: 'coin', annotation: 'peníze' },
  ])
})

it('opens a saved list of version 1', () => {
  localStorage.setItem(storageKey(`maker-list:${savedList.data.id}`), JSON.stringify(savedList))
  expect(getOpenList()).toEqual(savedList.data)
  expect(open().words()).toEqual([
    { word: 'bee', hint: 'la abeja', clue: { image: '🐝' } },
    { word: 'bat', hint: 'murciélago' },
    { word: 'bat', hint: 'bate' },
  ])
})

it('keeps the list of a draft whose other parts are damaged', () => {
  const data = { source: { kind: 'text', text: LIST }, columns: 7, edits: [null], alphabet: 'link', rules: [] }
  localStorage.setItem(storageKey('maker'), JSON.stringify({ version: 1, data }))
  moveInOldDrafts()
  expect(open().words()).toHaveLength(2)
})

const SWAPPED = { columns: { word: 1, hint: 0, category: null } }

it('takes edits along with their rows and cells when the columns are swapped', () => {
  const teacher = open(LIST)
  teacher.edit('owl', { hint: 'lechuza' })
  teacher.edit('fox', {}, true)
  teacher.edit('new', { word: 'bee', hint: 'abeja' })
  teacher.edit('new', { word: 'ant' })
  teacher.change(SWAPPED)
  expect(teacher.words()).toEqual([{ word: 'lechuza', hint: 'owl' }, { word: 'abeja', hint: 'bee' }, { word: 'ant' }])
  expect(teacher.result.current.waiting).toEqual([])
})

it('keeps the edit of a cell while its column has no role, through other edits of the row', () => {
  const teacher = open(LIST)
  teacher.edit('owl', { hint: 'lechuza' })
  teacher.change({ columns: { word: 0, hint: 2, category: null } })
  teacher.edit('owl', { word: 'barn owl' })
  expect(teacher.words()[0]).toEqual({ word: 'barn owl', hint: 'Birds' })
  teacher.change({ columns: {} })
  expect(teacher.words()[0]).toEqual({ word: 'barn owl', hint: 'lechuza', category: 'Birds' })
})

it('keeps an edit while the text around its word is changed, and holds it back while the word is gone', () => {
  const teacher = open('owl, búho\nfox, zoro')
  teacher.edit('fox', { clue: { image: '🦊' } })
  act(() => void takeText('bee, abeja\nowl, búho\nfox, zorro', false))
  expect(teacher.words()[2]).toEqual({ word: 'fox', hint: 'zorro', clue: { image: '🦊' } })
  act(() => void takeText('bee, abeja\nowl, búho', false))
  expect([teacher.words().length, teacher.result.current.waiting.length]).toEqual([2, 1])
})

it('skips words that are spelled alike until they are kept, and then edits each by itself', () => {
  const teacher = open('sie, she\nSie, you\nbat, flies\nbat, hits\nowl, hoots\nfox, red\nbee, hums\nowl, hoots')
  const skippedLines = () => teacher.result.current.skipped.map(({ line }) => line)
  expect([skippedLines(), teacher.result.current.alike]).toEqual([[2, 4, 8], true])
  teacher.change({ rules: { ...getOpenList().draft.rules, repeats: true } })
  teacher.edit('bat\n2', { hint: 'hits a ball' })
  expect(skippedLines()).toEqual([8])
  expect(
    teacher
      .words()
      .slice(0, 4)
      .map(({ hint }) => hint),
  ).toEqual(['she', 'you', 'flies', 'hits a ball'])
})

it.each([
  ['numbers', 'word,hint,week\nowl,búho,1\nfox,zorro,1\nbee,abeja,2\nowl,búho,2\nant,hormiga,3', 2, '2'],
  ['merged cells', 'Lektion;Wort\nL 1;owl\n;fox\nL 2;bee\n;owl\nL 3;ant', 0, 'L 2'],
  ['sections', '[One]\nowl\nfox\n[Two]\nbee\nowl\n[Three]\nant', 1, 'Two'],
  ['lines of words', 'Week 1: owl, fox, ant\nWeek 2: bee, owl', -1, 'Week 2'],
])(
  'plays the chosen lesson of a list with %s, with a word that an earlier lesson has too',
  (_, text, column, lesson) => {
    const teacher = open(text)
    expect(teacher.result.current.lessons.division.column).toBe(column)
    teacher.edit('fox', {}, true)
    teacher.change({ lessons: { column, chosen: [lesson, 'gone'] } })
    expect(teacher.words().map(({ word }) => word)).toEqual(['bee', 'owl'])
    expect(teacher.result.current).toMatchObject({ waiting: [], skipped: [] })
  },
)

it('offers no lessons for a plain list', () => {
  expect(open(LIST).result.current.divisions).toEqual([])
})

it('still offers the columns when the chosen one has no words', () => {
  const teacher = open('owl\t1\nfox\t2')
  teacher.change({ columns: { word: 1 } })
  expect(teacher.result.current.reading).toMatchObject({ error: { code: 'empty-list' }, columns: { length: 2 } })
})

it('flags and leaves out what cannot be played, and what an edit repeats', () => {
  const teacher = open(LIST)
  teacher.change({ alphabet: 'en' })
  for (const word of ['кот', 'OWL', '42', 'bee']) teacher.edit('new', { word })
  const flags = teacher.result.current.rows.flatMap(({ flag }) => flag?.code ?? [])
  expect(flags).toEqual(['unplayable-letter', 'repeated-row', 'no-letters'])
  expect(teacher.words().map(({ word }) => word)).toEqual(['owl', 'fox', 'bee'])
})

it('opens a link as the game that it holds', () => {
  const teacher = open(LIST)
  act(() => void takeText(`Homework: <https://school.test/#/game/${link.code}>.`, true))
  expect(teacher.result.current.game).toEqual(link.game)
})

it('leaves the draft as it was for a file or a link that is refused', async () => {
  open(LIST)
  const before = getOpenList()
  const huge = Object.assign(new File(['owl'], 'huge.txt'), { arrayBuffer: vi.fn() })
  Object.defineProperty(huge, 'size', { value: 10 * 2 ** 20 + 1 })
  const receipts = await takeFiles([huge, new File(['%PDF-1.7\n'], 'list.csv')], new AbortController().signal)
  expect(receipts).toMatchObject([
    { file: 'huge.txt', reason: { code: 'file-too-large' } },
    { file: 'list.csv', reason: { code: 'document-file' } },
  ])
  expect(huge.arrayBuffer).not.toHaveBeenCalled()
  expect(takeText(`https://school.test/#/game/${link.code.slice(0, 50)}`, true)).toMatchObject([{ reason: 'cut' }])
  expect(getOpenList()).toBe(before)
})

it('believes a list that declares its language, and keeps a choice of any language', () => {
  const { result, change } = open('{ "lang": "sk", "words": ["pes", "les"] }')
  expect(result.current.game.alphabet.lang).toBe('sk')
  change({ alphabet: 'lt' })
  expect(result.current.game.alphabet.lang).toBe('lt')
})

it('flags the kanji of a Japanese list, and gives them no keys', () => {
  const { result, words } = open('ねこ\nラーメン\n学校')
  expect(words().map(({ word }) => word)).toEqual(['ねこ', 'ラーメン'])
  expect(result.current.game.alphabet.letters).toHaveLength(46)
})
