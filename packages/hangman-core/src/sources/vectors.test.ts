// Saved games and daily words depend on these orders. If a test here fails, mend the code, never the vector.
import { dailyWord, fromList } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { expect, test } from 'vitest'

// Each character stands for a word, and a space ends a pass through the list.
test.each([
  ['abcde', 0, 'dceba bdace adebc dabec acedb acedb'],
  ['abcde', 42, 'dbaec ebdca baecd beadc dceab ebdca'],
  ['abcde', '42', 'dbaec ebdca baecd beadc dceab ebdca'],
  ['abcde', '', 'edcab dbace cabde bdaec bacde bdaec'],
  ['abcde', 0.5, 'dceab aedbc dabce deabc baedc dcbea'],
  ['abcde', 'класс 4б 🐈', 'beacd ebdca cabed abcde baecd cdbae'],
  ['abc', 7, 'bac acb cba cab cab cba'],
  ['ab', 7, 'ba ba ba ba ba ba'],
  ['abяcA1d', 'mixed', 'acbd badc dacb cbad adcb dbca'],
  [
    'abcdefghijklmnopqrstuvwxyz',
    'long',
    'uvzdrkatxepqcbsmjlofgniwyh zbeijaukqncsohtlpdxvwgrfym bfygqpvmjdiozwtnsxkahlecru',
  ],
])('fromList deals %s with the seed %j in the same order in every release', (list, seed, passes) => {
  const source = fromList([...list], { seed })
  const expected = [...passes.replaceAll(' ', '')]
  expect(expected.map((_, index) => source({ index, alphabet: english }))).toEqual(expected)
})

test('fromList deals the same words far into a game', () => {
  const source = fromList(english.letters, { seed: 'long' })
  expect([1000, 1_000_000, 2 ** 40].map((index) => source({ index, alphabet: english }))).toEqual(['k', 'e', 'y'])
})

test.each([
  ['abcde', '2030-01-01', 'dcbdecacbadecbeadcbeadcdeabceb'],
  ['abc', '2028-02-20', 'bcbacabacbabcbcacbacabcbacabca'],
  ['ab', '2030-01-01', 'bababa'],
  ['abяA1', '2030-12-20', 'aяb1baя1b1aяbя1aяba1яa1b'],
  [
    'abcdefghijklmnopqrstuvwxyz',
    '1969-12-01',
    'psibhgmaupzyxtoqfnjdcelwvrkskapnwrtjhuyvlxfobegziqcmdkhivjzgfwcxasqoyedltnprmb',
  ],
])('dailyWord deals %s from %s on in the same order in every release', (list, first, expected) => {
  const dates = [...expected].map((_, day) => new Date(Date.parse(first) + day * 86_400_000).toJSON().slice(0, 10))
  expect(dates.map((date) => dailyWord([...list], date).word).join('')).toBe(expected)
})
