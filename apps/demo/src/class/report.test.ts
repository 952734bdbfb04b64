import { getView, hangmanReducer } from 'hangman-core'
import { expect, it } from 'vitest'
import messages from './messages/en.js'
import { reportOf, sectionsOf } from './report.js'

const t = (key, params) => messages[key].replace(/\{(\w+)\}/g, (_, name) => params[name])

function played(word, letters) {
  const moves = [...[...letters].map((letter) => ({ type: 'guess', letter })), { type: 'surrender' }]
  return getView([{ type: 'newWord', word, maxWrong: 2 }, ...moves].reduce(hangmanReducer, undefined))
}
const report = (results, rounds, title = '', name = '') => reportOf(title, name, sectionsOf({ results, rounds }, t), t)

it('gives each word with its result and its misses, and says what is still to play', () => {
  const results = [[played('ox', 'oax'), played('owl', 'xy'), played('bee', 'b')], [played('owl', 'owl')]]
  expect(report(results, 2, 'Animals', 'Ana').split('\n')).toEqual([
    'Animals',
    'Ana',
    'Won: 1 of 3',
    'Word\tResult\tMisses\tWrong letters',
    'ox\tWon\t1\ta',
    'owl\tLost\t2\tx y',
    'bee\tLost (gave up)\t0\t',
    '',
    'Replay 1 · Won: 1 of 1 · Not played yet: 1',
    'Word\tResult\tMisses\tWrong letters',
    'owl\tWon\t0\t',
  ])
})

it.each([
  ['=SUM(A1)', "'=SUM(A1)"],
  ['+plus', "'+plus"],
  ['-ing', "'-ing"],
  ['@home', "'@home"],
  [' \t=a', "'=a"],
  ['"open', `'"open`],
  ['a\t=b\n=c', 'a =b =c'],
  ['a,=b; +c', "a,'=b; '+c"],
  ['1e5', "'1e5"],
  ['true', "'true"],
  ['¿well-known?', '¿well-known?'],
])('keeps %j as text in a spreadsheet, as a word, a title or a name', (text, cell) => {
  const [title, name, , , row] = report([[played(text, '')]], 1, text, text).split('\n')
  expect([title, name, row.split('\t')[0]]).toEqual([cell, cell, cell])
})
