import { readWordList } from 'hangman-core/lists'
import { expect, it } from 'vitest'

const files = import.meta.glob('../../language/catalogs/*.json', { eager: true, import: 'default' })

it.each(Object.keys(files))('shows an example in %s that is read as three words with their hints', (path) => {
  const { example } = files[path].maker
  const words = example.split('\n').map((line) => ({ word: line.split(', ')[0], hint: line.split(', ')[1] }))
  expect(readWordList(example).words).toEqual(words)
})
