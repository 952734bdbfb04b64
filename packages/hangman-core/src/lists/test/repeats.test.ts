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

test('a flood of one entry shares its notice', () => {
  expect(new Set(readWordList('cat '.repeat(100)).skipped).size).toBe(1)
  expect(new Set(readWordList(`cat\n${'7\n'.repeat(100)}`).skipped.map(({ params }) => params)).size).toBe(1)
})
