import { english } from 'hangman-core/alphabets'
import * as v from 'valibot'
import { beforeEach, expect, it, vi } from 'vitest'
import { writeCode } from '../../../game/link/code.js'
import { storageKey } from '../../../storage/store.js'
import { WorkerOnThisThread } from '../file/worker.test.support.js'
import firstDraft from '../fixtures/version-1.json'
import secondDraft from '../fixtures/version-2.json'
import firstList from '../lists/fixtures/version-1.json'
import { deleteList, getLists } from '../lists/store.js'
import { wordsInPlay } from '../table/words-in-play.js'
import { convertLists } from './convert.js'
import { moveInOldLists } from './move-in.js'
import { OldListSchema } from './old-list.js'
import { lastPlayed, withPlayed } from './played.js'

const wordsOf = (list) => wordsInPlay(list, list.rules.repeats).words
const textOf = (text) => ({ source: { kind: 'text', text } })

async function moveIn(save, name = 'maker') {
  localStorage.setItem(storageKey(name), JSON.stringify(save))
  await moveInOldLists()
  return getLists()[0]
}

async function convert(draft, played) {
  const { code } = played ? writeCode({ words: played, alphabet: english }) : {}
  const results = code ? [{ game: code, results: ['1-2-cd00000000'] }] : []
  const [list] = await convertLists([v.parse(OldListSchema, { id: 'a', draft, results })])
  return list
}

beforeEach(() => {
  vi.stubGlobal('Worker', WorkerOnThisThread)
  for (const { id } of getLists()) deleteList(id)
})

it('opens a draft of version 1, and leaves its save while the list cannot be stored', async () => {
  const list = await moveIn(firstDraft)
  expect(list).toMatchObject({ rules: firstDraft.data.rules, alphabet: 'de', fileName: 'tiere.csv' })
  expect(wordsOf(list)).toEqual([{ word: 'Bär', hint: 'Bear' }, { word: 'Löwe', hint: 'King' }, { word: 'Möwe' }])
  expect(localStorage.getItem(storageKey('maker'))).toBe(JSON.stringify(firstDraft))
})

it('leaves the brackets in the words of a version 1 draft, so that its edits still apply', async () => {
  const edits = [{ key: 'dog [dɒɡ]', changes: { word: 'dog' }, removed: false }]
  const list = await moveIn({ version: 1, data: { ...textOf('cat [kæt] - gato\ndog [dɒɡ] - perro'), edits } })
  expect(wordsOf(list).map(({ word }) => word)).toEqual(['cat [kæt]', 'dog'])
})

it('opens a draft of version 2, with two entries of one spelling', async () => {
  expect(wordsOf(await moveIn(secondDraft))).toEqual([
    { word: 'kočka', hint: 'cat', annotation: 'f.' },
    { word: 'koruna', hint: 'crown', annotation: 'strom' },
    { word: 'koruna', hint: 'coin', annotation: 'peníze' },
  ])
})

it('opens a list of version 1', async () => {
  const { draft, ...rest } = firstList.data
  const list = await moveIn(firstList, `maker-list:${rest.id}`)
  expect(list).toMatchObject({ ...rest, rules: draft.rules })
  expect(wordsOf(list)).toEqual([
    { word: 'bee', hint: 'la abeja', clue: { image: '🐝' } },
    { word: 'bat', hint: 'murciélago' },
    { word: 'bat', hint: 'bate' },
  ])
})

it('keeps the words of a draft whose other parts are damaged', async () => {
  const data = { ...textOf('owl\nfox'), columns: 7, edits: [null], alphabet: 'link', rules: [] }
  expect(await moveIn({ version: 1, data })).toMatchObject({ rows: { length: 2 }, alphabet: 'guess' })
})

it('takes both texts of a save that a tab kept while the storage was full', async () => {
  const name = `maker-list:${firstList.data.id}`
  sessionStorage.setItem(storageKey(name), JSON.stringify({ ...firstList, data: { ...firstList.data, results: [] } }))
  await moveIn(firstList, name)
  sessionStorage.clear()
  expect(getLists().map(({ results }) => results.length)).toEqual([0, 1])
})

it('makes a struck-out row of an edit that finds no row, and of a cell that has no role', async () => {
  const edits = [
    { key: 'yak', entry: 'yak,hairy', cells: { 1: 'very hairy' } },
    { key: 'owl', cells: { 5: 'hoots' } },
  ]
  const list = await convert({ ...textOf('word,hint\nowl,bird'), edits })
  expect(list.unchecked.strayEdits).toBe(2)
  expect(list.rows.map(({ word, hint, removed }) => [word, hint, removed])).toEqual([
    ['owl', 'bird', false],
    ['yak', 'very hairy', true],
    ['owl', 'hoots', true],
  ])
})

it('makes no word of a mended hint, where the reader now takes the words from its column', async () => {
  const edits = [{ key: 'Eule', entry: 'owl,Eule', cells: { 0: 'a night bird' } }]
  const { rows } = await convert({ ...textOf('word,hint\nowl,Eule'), edits })
  expect(rows).toMatchObject([{ word: 'owl' }, { word: 'Eule', hint: 'a night bird', removed: true }])
})

it('keeps a source that gives no words, and takes those of the game that was played', async () => {
  const source = { kind: 'file', name: 'a.pdf', base64: btoa('%PDF-1.7\n') }
  expect(await convert({ source })).toMatchObject({ rows: [], unchecked: { input: { source } } })
  expect(wordsOf(await convert({ source }, [{ word: 'owl' }]))).toEqual([{ word: 'owl' }])
})

it('takes the columns from the game that was played, where the reader now guesses others', async () => {
  const played = [
    { word: 'Eule', hint: 'owl' },
    { word: 'Fuchs', hint: 'fox' },
  ]
  const list = await convert(textOf('word,hint\nowl,Eule\nfox,Fuchs\nbee,Biene'), played)
  expect(wordsOf(list)).toEqual([...played, { word: 'Biene', hint: 'bee' }])
})

it('can put back the words of the game that was played, and drops no row for it', async () => {
  const played = [{ word: 'yak' }, { word: 'owl', hint: 'hoots' }]
  const list = await convert(textOf('owl\nfox'), played)
  const rows = withPlayed(list, lastPlayed(list.results))
  expect([wordsOf({ ...list, rows }), rows.at(-1)]).toMatchObject([played, { word: 'fox', removed: true }])
})
