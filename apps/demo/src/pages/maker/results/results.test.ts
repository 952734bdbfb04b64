import { english } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { readCode, writeCode } from '../../../game/link/code.js'
import { writeResult } from '../../../game/result/code.js'
import { fingerprintOf } from '../../../game/result/hand-in.js'
import { translator } from '../../../language/translate.js'
import { csvOf } from './csv.js'
import { takeIn } from './intake.js'
import { resultsIn } from './pasted.js'
import { hardWordsOf, tallyOf } from './tally.js'

const gameOf = (words, rules) =>
  readCode(writeCode({ words: words.map((word) => ({ word })), alphabet: english, ...rules }).code)
const animals = gameOf(['owl', 'cat', 'ox'])

/** The outcomes are those of cat, owl and ox. */
function linkOf(name, outcomes, { game, id } = animals) {
  const result = { name, title: game.title, link: id, words: fingerprintOf(game), total: 3, outcomes }
  return `https://school.test/hangman/#/result/${writeResult(result)}`
}

const take = (...lines) => takeIn([animals], [], resultsIn(lines.join('\n')).results)
const refusals = ({ refused }) => refused.map(({ result, objection }) => `${result.name}: ${objection}`)

it('finds results in mail and chat, and names a damaged one by its line and its sender', () => {
  const { results, unreadable } = resultsIn(
    [
      `[09:14] Ana: here is mine ${linkOf('Ana', [0, 1, 2])}!`,
      `[09:15] Ben: ${linkOf('Ben', [0, 1, 2]).slice(0, -20)}`,
      `[09:16] Cem: <${linkOf('Cem', [0, 1, 2]).slice(0, -1)}_>`,
      `On Monday, Dina wrote:\n> ${linkOf('Dina', [0, 0, 0]).replace(/.{30}/g, '$&\r\n> ')}`,
      linkOf('Eli', [0, 0, 1]) + linkOf('Fay', [0, 0, 2]),
    ].join('\n'),
  )
  expect(results.map(({ name }) => name)).toEqual(['Ana', 'Dina', 'Eli', 'Fay'])
  expect(unreadable.map(({ line, lead }) => [line, lead])).toEqual([
    [2, '! [09:15] Ben:'],
    [3, '[09:16] Cem:'],
  ])
})

it('keeps duplicates, second tries and other games out of the table', () => {
  const intake = take(
    linkOf('Ana', ['lost', 1, 2]),
    linkOf('Ana', ['lost', 1, 2]),
    linkOf('ana ', [0, 0, 0]),
    linkOf('Ben', [0, 0, 0], gameOf(['owl', 'cat', 'elk'])),
    linkOf('Cem', [0, 0, 0], gameOf(['ox', 'owl', 'cat'], { lives: 20 })),
  )
  expect(intake.kept).toMatchObject([{ name: 'Ana', outcomes: ['lost', 1, 2] }])
  expect(refusals(intake)).toEqual(['Ana: duplicate', 'ana : same-name', 'Ben: other-game', 'Cem: other-version'])
})

it('keeps the whole result of a pupil who handed in half way too, in either order', () => {
  const links = [linkOf('Ana', [null, 1, null]), linkOf('Ana', [0, 1, 'lost'])]
  for (const order of [links, links.toReversed()])
    expect(take(...order).kept).toMatchObject([{ outcomes: [0, 1, 'lost'] }])
})

it('lays the results out in the list’s order, and ranks the words that were lost', () => {
  const { kept } = take(linkOf('Zoë', ['lost', 'lost', null]), linkOf('Émile', ['lost', 3, null]))
  const tally = tallyOf(animals.game, kept, 'en')
  expect(tally.pupils).toMatchObject([
    { name: 'Émile', won: 1, total: 3, unplayed: 1, outcomes: [3, 'lost'] },
    { name: 'Zoë', won: 0, outcomes: ['lost', 'lost'] },
  ])
  expect(hardWordsOf(tally).map(({ word, lost }) => [word.word, lost])).toEqual([
    ['cat', 2],
    ['owl', 1],
  ])
})

it('writes CSV in which every name is text, with the separator that the country’s Excel expects', () => {
  const { kept } = take(linkOf('=1+1', [0, 'lost', null]), linkOf('Ann "A", @b', [0, 0, 0]))
  const csv = (locale) =>
    csvOf(tallyOf(animals.game, kept, 'en'), translator({}, 'en', 'results'), locale).split('\r\n')
  expect(csv('en-GB')).toEqual([
    '\uFEFF"Pupil","Won","Out of","owl","cat","ox"',
    `"'=1+1",1,3,0,1,`,
    `"Ann ""A"", '@b",3,3,1,1,1`,
    '"Lost by",,,1,0,0',
    '',
  ])
  expect(csv('de-DE')[1]).toBe(`"'=1+1";1;3;0;1;`)
})

it.each([
  [
    [{ annotation: 'animal' }, { annotation: 'sport' }],
    ['bat (animal)', 'bat (sport)'],
  ],
  [
    [{ hint: 'It flies' }, {}],
    ['bat (It flies)', 'bat'],
  ],
  [
    [{ clue: { image: '🦇' } }, { clue: { image: '🏏' } }],
    ['bat (1)', 'bat (2)'],
  ],
])('tells entries that are spelled alike apart: %j', (entries, labels) => {
  const game = { ...animals.game, words: entries.map((entry) => ({ word: 'bat', ...entry })) }
  const { words } = tallyOf(game, [{ name: 'Ana', total: 2, outcomes: [0, 'lost'] }], 'en')
  expect(words.map(({ label }) => label)).toEqual(labels)
})
