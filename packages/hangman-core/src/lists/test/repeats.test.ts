import { expect, test } from 'vitest'
import { readWordList } from '../index.js'

test('each repeat in a long list names the line of its own word', () => {
  const words = Array.from({ length: 3000 }, (_, index) => `w${index}`)
  const list = readWordList([...words, ...words.map((word) => word.toUpperCase())].join('\n'))
  expect(list.words).toEqual(words.map((word) => ({ word })))
  expect(list.skipped.map(({ params }) => params.firstLine)).toEqual(words.map((_, index) => index + 1))
})

test('equal entries that are left out keep their own line and text', () => {
  const skippedIn = (file: string) => readWordList(file).skipped.map(({ line, text }) => `${line} ${text}`)
  expect(skippedIn('cat\ncat\ncat\nCAT')).toEqual(['2 cat', '3 cat', '4 CAT'])
  expect(skippedIn('cat cat cat CAT')).toEqual(['1 cat', '1 cat', '1 CAT'])
})

test('a flood of repeats is listed up to a limit, and counted', () => {
  const { skipped, warnings } = readWordList('cat\n'.repeat(25_001))
  expect(skipped).toHaveLength(10_000)
  expect(warnings).toMatchObject([{ code: 'many-skipped', params: { total: 25_000, max: 10_000 } }])
})

test('repeats are kept when asked for', () => {
  const { words, skipped } = readWordList('sie - she\nSie - you\nbat - flies\nbat - hits', { repeats: true })
  expect([words.map(({ hint }) => hint), skipped]).toEqual([['she', 'you', 'flies', 'hits'], []])
})
