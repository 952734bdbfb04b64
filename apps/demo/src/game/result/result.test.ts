import { createGame } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { readCode, writeCode } from '../link/code.js'
import { seal } from '../link/envelope.js'
import { optionsOf } from '../link/game.js'
import { pack, unpack } from '../link/packing.js'
import { readResult, writeResult } from './code.js'
import version1 from './fixtures/version-1.json'
import { handInOf, scoreOf } from './hand-in.js'

function play(words, rules) {
  const opened = readCode(writeCode({ words, alphabet: english, order: 'listed', ...rules }).code)
  const game = createGame(optionsOf(opened.game))
  game.start()
  const round = (letters) => {
    for (const letter of letters) game.guess(letter)
    game.surrender()
    game.newWord()
  }
  return { game, round, handIn: (name = 'Ana') => handInOf(opened, name, game.getSnapshot()) }
}

it('opens a result of version 1', () => {
  expect(readResult(version1.code)).toEqual({ ...version1.result, code: version1.code })
})

it('hands in the first pass, which a replay does not change', () => {
  const { game, round, handIn } = play([{ word: 'owl' }, { word: 'cat' }, { word: 'ox' }])
  round('xzowl')
  round('q')
  expect(handIn().outcomes).toEqual(['lost', 2, null])
  expect(scoreOf(handIn())).toEqual({ won: 1, unplayed: 1 })
  round('ox')
  game.replayLost()
  round('cat')
  expect(game.getSnapshot().results).toHaveLength(4)
  expect(readResult(writeResult(handIn(' Ana ')))).toMatchObject({ name: 'Ana', total: 3, outcomes: ['lost', 2, 0] })
})

it('tells entries of one spelling apart, also where their hints are changed for the pupil', () => {
  const words = [
    { word: 'bat', hint: 'A bat flies' },
    { word: 'bat', hint: 'For cricket', clue: { image: '🏏' } },
  ]
  for (let tries = 0; tries < 8; tries++) {
    const { game, round, handIn } = play(words, { repeats: true, hideWord: true, order: 'shuffled' })
    while (!game.getSnapshot().finished) round(game.getSnapshot().hint === 'For cricket' ? 'bat' : '')
    expect(handIn().outcomes).toEqual(['lost', 0])
  }
})

it('is short, and holds no word, even of a long list', () => {
  const words = Array.from({ length: 500 }, (_, number) => ({ word: `secret ${number}` }))
  const { round, handIn } = play(words, { rounds: 20, order: 'shuffled', title: 'Unit 4: at the station' })
  for (let played = 0; played < 20; played++) round(played % 3 ? 'zsecrt' : '')
  const code = writeResult(handIn('Aleksandra Nowak'))
  expect(scoreOf(readResult(code))).toEqual({ won: 13, unplayed: 0 })
  expect(code.length).toBeLessThan(260)
  expect(unpack(code.replace(/^\d+-\d+-|.{8}$/g, ''))).not.toContain('secret')
})

it('notices any one changed or missing character', () => {
  const { code } = version1
  for (let place = 0; place < code.length; place++) {
    const changed = code.slice(0, place) + (code[place] === '7' ? '8' : '7') + code.slice(place + 1)
    expect(readResult(changed), changed).toHaveProperty('fault')
    expect(readResult(code.slice(0, place))).toHaveProperty('fault')
  }
  expect(readResult(`2${code.slice(1)}`)).toEqual({ fault: 'newer' })
})

it.each([
  ['no name', [' ', '', 'a', 'b', 1, [0]]],
  ['more won than there were', ['Ana', '', 'a', 'b', 1, [0, 0]]],
  ['more to play than there are', ['Ana', '', 'a', 'b', 3, [0]]],
  ['an outcome of text', ['Ana', '', 'a', 'b', 1, ['won']]],
  ['an object', {}],
])('refuses a well-sealed result with %s', (_, payload) => {
  expect(readResult(seal(pack(JSON.stringify(payload))))).toEqual({ fault: 'damaged' })
})

it('hands in a word that was saved with other gaps in its hint', () => {
  const words = [{ word: 'bus', hint: 'Buses are big' }]
  const { game, round } = play(words)
  round('bus')
  const opened = readCode(writeCode({ words, alphabet: english, hideWord: true }).code)
  expect(handInOf(opened, 'Ana', game.getSnapshot()).outcomes).toEqual([0])
})
