import { expect, it } from 'vitest'
import { mergeLists } from './merge.js'
import { rowOf } from './row.js'
import { newList } from './saved-list.js'

const [owl, fox, bee, ant] = ['owl', 'fox', 'bee', 'ant'].map((word) => rowOf(word, { word }))
const base = { ...newList(), rows: [owl, fox], results: [{ game: 'g', results: ['Ana', 'Max'] }] }
const merge = (mine, theirs) => mergeLists(base, { ...base, ...mine }, { ...base, ...theirs })

it('keeps the rows, the cells and the rules of both sides', () => {
  const mine = { rows: [{ ...owl, hint: 'hoots' }, fox, bee], rules: { ...base.rules, title: 'Mine' } }
  const theirs = { rows: [{ ...owl, image: '🦉' }, ant], rules: { ...base.rules, lives: 3 } }
  expect(merge(mine, theirs)).toMatchObject({
    rows: [{ hint: 'hoots', image: '🦉' }, bee, ant],
    rules: { title: 'Mine', lives: 3 },
  })
})

it('keeps a row that one side dropped and the other changed', () => {
  const [dropped, changed] = [{ rows: [owl] }, { rows: [owl, { ...fox, hint: 'red' }] }]
  expect([merge(dropped, changed).rows, merge(changed, dropped).rows]).toEqual([changed.rows, changed.rows])
})

it.each([
  [
    ['Ana', 'Max', 'Ben'],
    ['Ana', 'Max', 'Cem'],
    ['Ana', 'Max', 'Cem', 'Ben'],
  ],
  [
    ['Ana', 'Max', 'Ben'],
    ['Ana', 'Max', 'Ben'],
    ['Ana', 'Max', 'Ben'],
  ],
  [['Ana', 'Max', 'Max'], ['Max'], ['Max', 'Max']],
  [[], ['Ana', 'Max', 'Cem'], ['Cem']],
])('merges the results %j and %j', (mine, theirs, merged) => {
  const table = (results) => ({ results: results.length > 0 ? [{ game: 'g', results }] : [] })
  expect(merge(table(mine), table(theirs))).toMatchObject(table(merged))
})
