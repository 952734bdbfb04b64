import { beforeEach, describe, expect, it, vi } from 'vitest'
import link from '../../../game/link/fixtures/version-1.json'
import otherLink from '../../../game/link/fixtures/version-2.json'
import { storageKey } from '../../../storage/store.js'
import { newDraft } from '../draft/draft.js'
import { WorkerOnThisThread } from '../file/worker.test.support.js'
import released from '../fixtures/version-1.json'
import { takeFiles, takeText } from '../list/intake.js'
import { backupOf, importBackup } from './backup.js'
import backup from './fixtures/backup-version-1.json'
import { moveInOldDrafts } from './move-in.js'
import { nameOf } from './names.js'
import { changeDraft, getOpenList, openId } from './open-list.js'
import { changeList, deleteList, getList, getLists, isStored } from './store.js'

const names = () => getLists().map(nameOf).sort()
const fileOf = (data, name = 'backup.json') => new File([typeof data === 'string' ? data : JSON.stringify(data)], name)
const drop = (...files) => takeFiles(files, new AbortController().signal)
const linkTo = ({ code }) => `https://school.test/#/game/${code}`

function fillStorage(isRefused) {
  const setItem = Reflect.get(Storage.prototype, 'setItem')
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
    if (this === localStorage && isRefused(key, text)) throw new DOMException('', 'QuotaExceededError')
    setItem.call(this, key, text)
  })
}

beforeEach(() => {
  vi.stubGlobal('Worker', WorkerOnThisThread)
  sessionStorage.clear()
})

describe('a new list', () => {
  it('loses nothing that was typed, through two links and two files', async () => {
    takeText('ant\neel', false)
    for (const each of [link, otherLink, link]) takeText(linkTo(each), true)
    const receipts = await drop(fileOf('owl\nfox', 'a.txt'), fileOf('bee\ncow', 'b.txt'))
    expect(receipts.map(({ kind }) => kind)).toEqual(['opened', 'opened'])
    expect(names()).toEqual(['Animales', 'Bats', 'a.txt', 'ant, eel', 'b.txt'])
  })

  it.each([
    ['emptied at once', ['']],
    ['typed over', ['b']],
    ['emptied letter by letter', ['ow', 'o', '']],
  ])('starts clean once the box is %s, and the old one is kept', (_, steps) => {
    takeText('owl', false)
    const edits = [{ key: '+1', changes: { word: 'ant' }, cells: {}, removed: false }]
    changeDraft({ edits, rules: { ...newDraft().rules, title: 'Week 1', rounds: 1 } })
    for (const text of [...steps, 'bee']) takeText(text, false)
    expect(getOpenList().draft).toEqual(newDraft({ kind: 'text', text: 'bee' }))
    expect(names()).toEqual(['Week 1', 'bee'])
  })

  it('leaves nothing of a word that was typed and taken back', () => {
    for (const text of ['o', 'ow', 'o', '']) takeText(text, false)
    expect([getLists(), Object.keys(localStorage)]).toEqual([[], []])
  })

  it('is made of a long text that only mentions a link', () => {
    const text = `${'owl\n'.repeat(20)}fox, ${linkTo(link)}`
    takeText(text, false)
    expect(getOpenList().draft.source).toEqual({ kind: 'text', text })
  })

  it('does not take the others with it when it is too large to store', () => {
    fillStorage((_, text) => text.length > 2000)
    takeText('owl\n'.repeat(1000), true)
    const large = getOpenList()
    takeText('bee', true)
    expect([large, getOpenList()].map(isStored)).toEqual([false, true])
    expect(getLists()).toHaveLength(2)
  })
})

describe('the drafts of the released site', () => {
  const earlier = { version: 1, data: { source: { kind: 'text', text: 'ant\neel' } } }
  beforeEach(() => {
    localStorage.setItem(storageKey('maker'), JSON.stringify(released))
    localStorage.setItem(storageKey('maker-earlier'), JSON.stringify(earlier))
  })

  it('both become lists, once, and the one that was on screen is open', () => {
    moveInOldDrafts()
    expect([names(), nameOf(getOpenList())]).toEqual([['Tiere', 'ant, eel'], 'Tiere'])
    deleteList(openId())
    moveInOldDrafts()
    expect(names()).toEqual(['ant, eel'])
  })

  it('stay where they are if their lists cannot be stored', () => {
    fillStorage((key) => key.includes('maker-list'))
    moveInOldDrafts()
    expect(names()).toEqual(['Tiere', 'ant, eel'])
    expect(localStorage.getItem(storageKey('maker'))).toBe(JSON.stringify(released))
  })
})

describe('a backup', () => {
  const none = { added: 0, beside: 0, known: 0, damaged: 0 }
  const [first] = backup.lists

  it('of version 1 opens, and is written again as it was, with the results', async () => {
    expect(await importBackup(fileOf(backup))).toEqual({ ...none, added: 2 })
    expect(JSON.parse(await backupOf(getLists()).text())).toEqual(backup)
  })

  it('is added beside a list that has changed since, and only once', async () => {
    await importBackup(fileOf(backup))
    changeList(first.id, () => ({ results: [] }))
    expect(await importBackup(fileOf(backup))).toEqual({ ...none, beside: 1, known: 1 })
    expect(await importBackup(fileOf(backup))).toEqual({ ...none, known: 2 })
    expect(names()).toEqual(['5b, week 2', '5b, week 2 (2)', 'tiere.csv'])
    expect(getList(first.id).results).toEqual([])
  })

  it('does not write over a list of a later version', async () => {
    const [key, later] = [storageKey(`maker-list:${first.id}`), '{"version":2,"data":{}}']
    localStorage.setItem(key, later)
    await importBackup(fileOf(backup))
    expect([localStorage.getItem(key), getLists().length]).toEqual([later, 2])
  })

  it('is known when it is dropped as if it were a list, even in UTF-16', async () => {
    const bytes = Buffer.from(`\ufeff${JSON.stringify(backup, null, 2)}`, 'utf16le')
    expect(await drop(new File([new Uint8Array(bytes)], 'b.json'))).toMatchObject([{ imported: { added: 2 } }])
  })

  it('gives its sound lists, and counts the others', async () => {
    const lists = [null, { id: 'a' }, { ...first, id: '../x' }, { ...first, changed: 1e99 }]
    expect(await importBackup(fileOf({ ...backup, lists }))).toEqual({ ...none, added: 1, damaged: 3 })
    expect(getList(first.id).changed).toBe(0)
  })

  it.each([
    ['notBackup', 'owl\nfox'],
    ['notBackup', JSON.stringify(backup).slice(0, -9)],
    ['notBackup', { ...backup, lists: {} }],
    ['newerBackup', { ...backup, version: 2 }],
    ['largeBackup', { ...backup, lists: Array.from({ length: 1001 }, () => 0) }],
  ])('is refused as %s, and nothing changes', async (fault, data) => {
    expect([await importBackup(fileOf(data)), getLists()]).toEqual([fault, []])
  })
})
