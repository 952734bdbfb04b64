import { createGame } from 'hangman-core'
import { expect, it } from 'vitest'
import { translator } from '../../language/translate.js'
import { reportOf } from './report.js'

const t = translator({}, 'en', 'class')

/** The report after each round's letters were guessed. A round that is still running then is given up. */
function report(words, rounds, title, name) {
  const game = createGame({ words, rounds: 'all', shuffle: false, maxWrong: 2 })
  for (const letters of rounds) {
    game.newWord()
    game.replayLost()
    for (const letter of letters) game.guess(letter)
    game.surrender()
  }
  return reportOf(title, name, game.getSnapshot(), t)
}

it('gives each word with its result and its misses, and says what is still to play', () => {
  expect(report(['ox', 'owl', 'bee'], ['oax', 'xy', 'b', 'owl'], 'Animals', 'Ana').split('\n')).toEqual([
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
  const [title, name, , , row] = report([text], [''], text, text).split('\n')
  expect([title, name, row.split('\t')[0]]).toEqual([cell, cell, cell])
})
