// jsdom has no IndexedDB, so the lists here stay in memory, as where a browser blocks it. The browser tests store them.
import { beforeEach, describe, expect, it, vi } from 'vitest'
import link from '../../game/link/fixtures/version-1.json'
import otherLink from '../../game/link/fixtures/version-2.json'
import { WorkerOnThisThread } from './file/worker.test.support.js'
import { backupOf, importBackup } from './lists/backup.js'
import { canStep, editList, editRow, editRules, step } from './lists/edit.js'
import firstBackup from './lists/fixtures/backup-version-1.json'
import backup from './lists/fixtures/backup-version-2.json'
import { nameOf } from './lists/names.js'
import { getOpenList, openId, openList } from './lists/open-list.js'
import { rowOf } from './lists/row.js'
import { changeList, deleteList, getList, getLists } from './lists/store.js'
import { addText, takeFiles, takeText } from './reading/intake.js'
import { acceptNext, changeInput, dropNext, getSource } from './reading/open-source.js'
import { swapped } from './table/swap.js'
import { wordsInPlay } from './table/words-in-play.js'

const LIST = 'word,hint,category\nowl,búho,Birds\nfox,zorro,Woods'

const names = () => getLists().map(nameOf).sort()
const fileOf = (data, name = 'backup.json') => new File([typeof data === 'string' ? data : JSON.stringify(data)], name)
const drop = (...files) => takeFiles(files, 'new', new AbortController().signal)
const linkTo = ({ code }) => `https://school.test/#/game/${code}`
const inPlay = () => wordsInPlay(getOpenList(), getOpenList().rules.repeats)
const words = () => inPlay().words
const spelled = () => words().map(({ word }) => word)
const tick = (...lessons) => editList(() => ({ lessons }))
const swap = () => editList(({ rows }) => ({ rows: swapped(rows, true) }))

function edit(word, changes) {
  const row = getOpenList().rows.find((each) => each.word === word)
  editRow(row ?? rowOf(word, { word }), changes)
}

beforeEach(() => {
  vi.stubGlobal('Worker', WorkerOnThisThread)
  for (const { id } of getLists()) deleteList(id)
  openList()
})

describe('a new list', () => {
  it('loses nothing that was typed, through two links and two files, and each of them twice makes one list', async () => {
    takeText('ant\neel')
    for (const each of [link, otherLink, link]) takeText(linkTo(each), true)
    await drop(fileOf('owl\nfox', 'a.txt'), fileOf('bee\ncow', 'b.txt'), fileOf('owl\nfox', 'a.txt'))
    expect(names()).toEqual(['Animales', 'Bats', 'a.txt', 'ant, eel', 'b.txt'])
  })

  it.each([
    ['emptied', ''],
    ['typed over', 'b'],
  ])('starts clean once the box is %s, and the old one is kept', (_, text) => {
    takeText('owl')
    editRules({ title: 'Week 1', rounds: 1 })
    for (const each of [text, 'bee']) takeText(each)
    expect([spelled(), getOpenList().rules.rounds, names()]).toEqual([['bee'], null, ['Week 1', 'bee']])
  })

  it.each(['', 'b'])('gives way to the old one if its text comes back after %j', (text) => {
    takeText(LIST)
    edit('owl', { hint: 'lechuza' })
    const before = getOpenList()
    for (const each of [text, LIST]) takeText(each)
    expect(getLists()).toEqual([before])
    expect(openId()).toBe(before.id)
  })

  it('overwrites no list as Ctrl+Z and Ctrl+Y go through the texts that were pasted over each other', () => {
    const texts = ['owl\nfox', 'bee\ncow', 'ant\neel']
    for (const text of texts) takeText(text, true)
    for (const place of [1, 0, 1, 2]) takeText(texts[place])
    expect([names(), spelled()]).toEqual([
      ['ant, eel', 'bee, cow', 'owl, fox'],
      ['ant', 'eel'],
    ])
  })

  it('leaves nothing of a word that was typed and taken back', () => {
    for (const text of ['o', 'ow', 'o', '']) takeText(text)
    expect(getLists()).toEqual([])
  })

  it('is made of a long text that only mentions a link', () => {
    takeText(`${'owl\n'.repeat(20)}fox, ${linkTo(link)}`)
    expect(getOpenList().rows).toHaveLength(21)
  })

  it('is the game of a link', () => {
    takeText(`Homework: <${linkTo(link)}>.`, true)
    expect({ ...getOpenList().rules, words: words(), alphabet: inPlay().alphabet }).toEqual(link.game)
  })

  it('is not begun by a file or a link that is refused', async () => {
    takeText(LIST)
    const before = getOpenList()
    const huge = Object.assign(new File(['owl'], 'huge.txt'), { arrayBuffer: vi.fn() })
    Object.defineProperty(huge, 'size', { value: 10 * 2 ** 20 + 1 })
    expect(await drop(huge, new File(['%PDF-1.7\n'], 'list.csv'))).toMatchObject([
      { file: 'huge.txt', reason: { code: 'file-too-large' } },
      { file: 'list.csv', reason: { code: 'document-file' } },
    ])
    expect(huge.arrayBuffer).not.toHaveBeenCalled()
    expect(takeText(linkTo({ code: link.code.slice(0, 50) }), true)).toMatchObject([{ reason: 'cut' }])
    expect(getOpenList()).toBe(before)
  })
})

describe('reading again', () => {
  const SWAPPED = { columns: { word: 1, hint: 0, category: null } }

  it('keeps the edits of the lines that are read the same, and the words that were added', () => {
    takeText('owl, búho\nfox, zoro')
    edit('owl', { image: '🦉' })
    edit('ant', {})
    takeText('bee, abeja\nowl, búho\nfox, zorro')
    expect(words()).toEqual([
      { word: 'bee', hint: 'abeja' },
      { word: 'owl', hint: 'búho', clue: { image: '🦉' } },
      { word: 'fox', hint: 'zorro' },
      { word: 'ant' },
    ])
  })

  it('asks before it replaces an edited row, and can then be undone', () => {
    takeText(LIST)
    edit('owl', { hint: 'lechuza' })
    const edited = words()
    changeInput(SWAPPED)
    expect([words(), getSource().next.lost]).toMatchObject([edited, [{ word: 'owl' }]])
    dropNext()
    expect([words(), getSource().input.columns]).toEqual([edited, {}])
    changeInput(SWAPPED)
    acceptNext()
    expect(spelled()).toEqual(['búho', 'zorro'])
    step('undo')
    expect([words(), getSource().input.columns]).toEqual([edited, {}])
  })

  it('carries no edit over to the same word on another sheet', () => {
    takeText(LIST)
    edit('owl', { hint: 'lechuza' })
    changeInput({ sheet: 'Second' })
    expect(getSource().next.lost).toMatchObject([{ word: 'owl' }])
    acceptNext()
    expect(words()[0].hint).toBe('búho')
  })

  it('leaves the table, and still offers the columns, when the chosen one has no words', () => {
    takeText('owl\t1\nfox\t2')
    changeInput({ columns: { word: 1 } })
    expect(getSource().next.reading).toMatchObject({ error: { code: 'empty-list' }, columns: { length: 2 } })
    expect(spelled()).toEqual(['owl', 'fox'])
  })

  it('touches only the words that were pasted last', () => {
    takeText(LIST)
    addText('word,hint\nbee,abeja')
    changeInput(SWAPPED)
    expect(spelled()).toEqual(['owl', 'fox', 'abeja'])
  })
})

describe('the table', () => {
  it('swaps a mended hint for its word, with each annotation in its place, and back', () => {
    takeText('word;hint\nto go (went);gehn (ging)\nowl;🦉\nfox;\nten;10')
    edit('to go', { hint: 'gehen (ging)' })
    const before = words()
    swap()
    expect(words()).toEqual([{ word: 'gehen', annotation: 'ging', hint: 'to go (went)' }, before[1], before[2]])
    expect(inPlay().flagged).toBe(1)
    swap()
    expect(words()).toEqual(before)
  })

  it.each([{ word: 'puppy' }, { removed: true }])('plays the second dog once the first has %j', (changes) => {
    takeText('dog, young\ndog, barks\nfox, red')
    expect([words().length, inPlay().repeated, inPlay().alike]).toEqual([2, 1, true])
    edit('dog', changes)
    expect(words()).toContainEqual({ word: 'dog', hint: 'barks' })
  })

  it('keeps words that are spelled alike if asked, but not a full repeat', () => {
    takeText('sie, she\nSie, you\nbat, flies\nbat, hits\nowl, hoots\nfox, red\nbee, hums\nowl, hoots')
    editRules({ repeats: true })
    expect(spelled()).toEqual(['sie', 'Sie', 'bat', 'bat', 'owl', 'fox', 'bee'])
  })

  it('flags and leaves out what cannot be played', () => {
    takeText(LIST)
    editList(() => ({ alphabet: 'en' }))
    for (const word of ['кот', 'OWL', '42', 'bee']) edit(word, {})
    expect([...inPlay().flags.values()].map(({ code }) => code)).toEqual([
      'unplayable-letter',
      'repeated-row',
      'no-letters',
    ])
    expect(spelled()).toEqual(['owl', 'fox', 'bee'])
  })

  it('believes a list that declares its language, and keeps a choice of any language', () => {
    takeText('{ "lang": "sk", "words": ["pes", "les"] }')
    expect(inPlay().alphabet.lang).toBe('sk')
    editList(() => ({ alphabet: 'lt' }))
    expect(inPlay().alphabet.lang).toBe('lt')
  })

  it('flags the kanji of a Japanese list, and gives them no keys', () => {
    takeText('ねこ\nラーメン\n学校')
    expect([spelled(), inPlay().alphabet.letters.length]).toEqual([['ねこ', 'ラーメン'], 46])
  })

  it('undoes and redoes each change in turn, but not the paste that began the list or what came from elsewhere', () => {
    takeText(LIST)
    const changes = [() => edit('fox', { removed: true }), swap, () => addText('bee'), () => editRules({ lives: 3 })]
    const state = () => [words(), getOpenList().rules]
    const states = [state(), ...changes.map((change) => (change(), state()))]
    void changeList(openId(), () => ({ name: 'Given meanwhile' }))
    for (const expected of states.toReversed().slice(1)) expect((step('undo'), state())).toEqual(expected)
    expect([canStep('undo'), getOpenList().name]).toEqual([false, 'Given meanwhile'])
    for (const expected of states.slice(1)) expect((step('redo'), state())).toEqual(expected)
  })
})

describe('lessons', () => {
  it.each([
    ['numbers', 'word,hint,week\nowl,búho,1\nfox,zorro,1\nbee,abeja,2\nowl,búho,2\nant,hormiga,3', '2'],
    ['merged cells', 'Lektion;Wort\nL 1;owl\n;fox\nL 2;bee\n;owl\nL 3;ant', 'L 2'],
    ['sections', '[One]\nowl\nfox\n[Two]\nbee\nowl\n[Three]\nant', 'Two'],
    ['lines of words', 'Week 1: owl, fox, ant\nWeek 2: bee, owl', 'Week 2'],
  ])('in %s can be ticked, with a word that an earlier lesson has too', (_, text, lesson) => {
    takeText(text)
    tick(lesson, 'gone')
    expect(spelled()).toEqual(['bee', 'owl'])
  })

  it('are not found in a plain list', () => {
    takeText(LIST)
    expect(getOpenList().rows.map(({ lesson }) => lesson)).toEqual(['', ''])
  })

  it('stay ticked under a new name, given in the text or in a row, and words that are added are played', () => {
    const text = '[One]\nowl\nfox\n[Two]\nbee\ncow\n[Three]\nant\neel'
    takeText(text)
    tick('One', 'Two')
    takeText(text.replace('Two', 'Farm'))
    edit('owl', { lesson: 'Night' })
    addText('yak')
    expect(spelled()).toEqual(['owl', 'fox', 'bee', 'cow', 'yak'])
    edit('bee', { lesson: 'Three' })
    expect(spelled()).toEqual(['owl', 'fox', 'cow', 'yak'])
  })

  it('show pupils no bare number as the category', () => {
    takeText('word,hint,Week\nowl,búho,1\nfox,zorro,1\nbee,abeja,2')
    changeInput({ columns: { word: 0, hint: 1, category: 2 } })
    expect(words().map(({ category }) => category)).toEqual(['Week 1', 'Week 1', 'Week 2'])
  })
})

describe('a backup', () => {
  const [first] = backup.lists
  const only = (changes) => fileOf({ ...backup, lists: [{ ...first, ...changes }] })

  it('of version 2 opens, is written again as it was, and is not reported as added where it cannot be stored', async () => {
    expect(await importBackup(fileOf(backup))).toMatchObject({ added: 0, notStored: backup.lists.length })
    expect(JSON.parse(await backupOf(getLists()).text())).toEqual(backup)
  })

  it('is added beside a list that has changed since, and only once', async () => {
    await importBackup(only())
    void changeList(first.id, () => ({ results: [] }))
    await importBackup(only())
    await importBackup(only())
    expect([names(), getList(first.id).results]).toEqual([[first.name, `${first.name} (2)`], []])
  })

  it('brings a name that was given elsewhere, and takes none away', async () => {
    for (const name of ['', 'Spring']) await importBackup(only({ name }))
    expect(names()).toEqual(['Spring'])
    for (const name of ['Summer', 'Summer', '']) await importBackup(only({ name }))
    expect(names()).toEqual(['Spring', 'Summer'])
  })

  it('of version 1 is known when it is dropped as if it were a list, even in UTF-16', async () => {
    const bytes = Buffer.from(`\ufeff${JSON.stringify(firstBackup, null, 2)}`, 'utf16le')
    await drop(new File([new Uint8Array(bytes)], 'b.json'))
    expect(names()).toEqual(['5b, week 2', 'tiere.csv'])
  })

  it('gives its sound lists, and counts the others', async () => {
    const lists = [null, { id: 'a' }, { ...first, id: '../x' }, { ...first, changed: 1e99 }]
    expect(await importBackup(fileOf({ ...backup, lists }))).toMatchObject({ damaged: 3 })
    expect(getLists()).toMatchObject([{ id: first.id, changed: 0 }])
  })

  it.each([
    ['notBackup', 'owl\nfox'],
    ['notBackup', JSON.stringify(backup).slice(0, -9)],
    ['notBackup', { ...backup, lists: {} }],
    ['newerBackup', { ...backup, version: 3 }],
    ['largeBackup', { ...backup, lists: Array.from({ length: 10_001 }, () => 0) }],
  ])('is refused as %s, and nothing changes', async (fault, data) => {
    expect([await importBackup(fileOf(data)), getLists()]).toEqual([fault, []])
  })
})
