import { readFileSync } from 'node:fs'
import { words as englishPack } from 'hangman-core/words/en'
import { words as greekPack } from 'hangman-core/words/el'
import { expect, test } from 'vitest'
import { playList, run } from '../test/program.js'

test.each([
  [[], englishPack, 'a', 'A'],
  [['--lang', 'el-GR'], greekPack, 'ά', 'Α'],
])('with the flags %j, it deals from a pack, with its clues and alphabet', async (flags, pack, letter, key) => {
  const { stdout, stderr } = await run(flags, [letter])
  const [, category, hint] = /Category: (.*)\nHint: (.*)/.exec(stdout)
  expect(pack).toContainEqual(expect.objectContaining({ category, hint }))
  expect(stdout).toContain(`Tried: ${key}\n`)
  expect(stderr).toBe('')
})

test("a spreadsheet's file is played with its hint, in the alphabet of its words", async () => {
  const list = Buffer.from('\ufeffWort\tHinweis\r\nGröße\tHow big it is\r\n', 'utf16le')
  const { stdout, stderr } = await playList(list, [...'ogrößey'])
  expect(stdout).toContain('G R Ö ẞ E\n\nHint: How big it is\nStrikes: 1 of 7\n')
  expect(stderr).toBe('')
})

test('a workbook is played from the sheet that is named, and a wrong name lists the others', async () => {
  const workbook = readFileSync(
    new URL('../../../packages/hangman-files/src/test/fixtures/workbook.xlsx', import.meta.url),
  )
  const { stdout, stderr } = await playList(workbook, [], '--sheet', 'Sections')
  expect([stdout, stderr]).toEqual([expect.stringMatching(/Category: (Fruit|Trees)/), ''])
  expect(await playList(workbook, [], '--sheet', 'Verbs')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Nouns, Formulas'),
  })
})

test('--encoding settles the letters, and an annotation comes only with the answer', async () => {
  const list = Buffer.from('ko\xe8ka (f.)\n', 'latin1')
  const { stdout, stderr } = await playList(list, [...'koča'], '--encoding', 'windows-1250')
  expect(stdout).toMatch(/K O Č K A[^]*WINNER\nNote: f\.\n/)
  expect([stdout.indexOf('f.'), stderr]).toEqual([stdout.lastIndexOf('f.'), ''])
})

test('--lang sets the alphabet and the capitals, and names each word that it cannot play', async () => {
  const { stdout, stderr } = await playList('kilim\nкот\n', [...'Ikilm'], '--lang', 'tr')
  expect(stdout).toContain('K İ L İ M\n\nStrikes: 1 of 7\nTried: I K İ L M\n')
  expect(stderr).toMatch(/^list\.txt: Skipped: "кот" has the letter "к".*\n$/)
})

test('the blanks of a right-to-left word keep its direction', async () => {
  const { stdout } = await playList('שלום\n', ['ל'])
  expect(stdout).toContain('\n\u200f_ ל _ _\u200f\n')
})

test('warnings and skipped lines are printed, and the game goes on', async () => {
  const cyrillicInALegacyCodePage = Buffer.from([0xea, 0xee, 0xf2, 0xe8, 0xea, 10])
  const { stdout, stderr } = await playList(Buffer.concat([cyrillicInALegacyCodePage, cyrillicInALegacyCodePage]), [])
  expect(stderr).toMatch(/^list\.txt: Warning: .+\nlist\.txt:2: Skipped: .+\n$/)
  expect(stdout).toContain('_ _ _ _ _')
})

test('control characters in a file or in the input never reach the terminal', async () => {
  const entry = { word: 'o\x1b[1x\x07', hint: 'A\x1b]0;title\x07\r\nbeast\x9b2J\u202e', category: '\x1bcFarm' }
  const { stdout, stderr } = await playList(JSON.stringify([entry, entry]), ['\x1b[2', ...'abcdefg'])
  expect(stdout).toMatch(/Hint: A.*beast[^]*LOSER/)
  expect(stderr).toContain('Skipped')
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
})
