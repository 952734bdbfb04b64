import { act, renderHook, waitFor } from '@testing-library/react'
import { german } from 'hangman-core/alphabets'
import { beforeEach, expect, it, vi } from 'vitest'
import link from '../../../game/link/fixtures/version-1.json'
import { storageKey, useStore } from '../../../storage/store.js'
import { WorkerOnThisThread } from '../file/worker.test.support.js'
import saved from '../fixtures/version-1.json'
import savedAs2 from '../fixtures/version-2.json'
import { takeFile, takeText } from '../list/intake.js'
import { newRow, withRow } from './rows.js'
import { bringBackEarlier, changeDraft, draftStore, openCode } from './saved-drafts.js'
import { useOutcome } from './use-outcome.js'

const LIST = 'word,hint,category\nowl,búho,Birds\nfox,zorro,Woods'

beforeEach(() => void vi.stubGlobal('Worker', WorkerOnThisThread))

async function openSaved(draft) {
  localStorage.setItem(storageKey('maker'), JSON.stringify(draft))
  const { result } = open()
  await waitFor(() => expect(result.current.behind).toBe(false))
  return result.current.game
}

function open(text) {
  if (text) takeText(text, false)
  const { result } = renderHook(() => useOutcome(useStore(draftStore)))
  function edit(key, changes, removed = false) {
    const { edits } = draftStore.get()
    const row = result.current.rows.find((each) => each.key === key) ?? newRow(edits)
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

it('keeps the list of a draft whose other parts are damaged', () => {
  const data = { source: { kind: 'text', text: LIST }, columns: 7, edits: [null], alphabet: 'link', rules: [] }
  localStorage.setItem(storageKey('maker'), JSON.stringify({ version: 1, data }))
  expect(open().words()).toHaveLength(2)
})

it('keeps edits through a change of columns, and holds back those that no longer fit', () => {
  const teacher = open(LIST)
  teacher.edit('owl', { word: 'barn owl' })
  teacher.edit('fox', {}, true)
  teacher.change({ columns: { word: 0, hint: 2, category: null } })
  expect(teacher.words()).toEqual([{ word: 'barn owl', hint: 'Birds' }])
  teacher.change({ columns: { word: 1, hint: 0, category: null } })
  expect(teacher.result.current.waiting).toHaveLength(2)
  teacher.change({ columns: {} })
  expect(teacher.words()).toEqual([{ word: 'barn owl', hint: 'búho', category: 'Birds' }])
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

it('opens a link as the game that it holds, and can bring back the list that made way', () => {
  const teacher = open(LIST)
  teacher.edit('fox', {}, true)
  act(() => void takeText(`https://school.test/#/game/${link.code}.`, true))
  expect(teacher.result.current.game).toEqual(link.game)
  act(() => void openCode(`${link.code}.`))
  act(bringBackEarlier)
  expect(teacher.words()).toEqual([{ word: 'owl', hint: 'búho', category: 'Birds' }])
})

it('leaves the draft as it was for a file or a link that is refused', async () => {
  open(LIST)
  const before = draftStore.get()
  const { signal } = new AbortController()
  const huge = { size: 10 * 2 ** 20 + 1, arrayBuffer: vi.fn() }
  expect(await takeFile(huge, signal)).toMatchObject({ code: 'file-too-large' })
  expect(huge.arrayBuffer).not.toHaveBeenCalled()
  expect(await takeFile(new File(['%PDF-1.7\n'], 'list.csv'), signal)).toMatchObject({ code: 'document-file' })
  expect(takeText(`https://school.test/#/game/${link.code.slice(0, 50)}`, true)).toBe('cut')
  expect(draftStore.get()).toBe(before)
})

it('goes on, and knows that it is not saved, when storage is full', () => {
  const teacher = open(LIST)
  expect(draftStore.isStored()).toBe(true)
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError')
  })
  teacher.edit('fox', {}, true)
  expect([teacher.words().length, draftStore.isStored()]).toEqual([1, false])
})
