import { expect, test } from 'vitest'
import { playList } from '../test/program.js'

const turns = (stdout) => stdout.split(/Guess a letter: .*\n/)

test('each turn shows the figure, the word in capitals, the strikes and the letters tried', async () => {
  const { stdout, stderr, code } = await playList('ice-cream\n', [...'Ezicram'])
  expect(turns(stdout)[2]).toBe(`
  +---+
  |   |
  |   O
  |
  |
  |
 =+=====

_ _ E - _ _ E _ _

Strikes: 1 of 7
Tried: E Z
`)
  expect(turns(stdout).at(-1)).toMatch(/I C E - C R E A M\n[^]*\nWINNER\nWins: 1 {2}Losses: 0\nPlay again\?/)
  expect([code, stderr]).toEqual([0, ''])
})

test('seven strikes draw head, neck, left arm, right arm, torso, left leg and right leg, and lose', async () => {
  const { stdout } = await playList('cat\n', [...'bdefghi'])
  const figure = (turn) =>
    turn
      .split('\n')
      .slice(3, 7)
      .map((line) => line.slice(5).padEnd(3))
  expect(turns(stdout).map(figure)).toEqual([
    ['   ', '   ', '   ', '   '],
    [' O ', '   ', '   ', '   '],
    [' O ', ' | ', '   ', '   '],
    [' O ', '/| ', '   ', '   '],
    [' O ', '/|\\', '   ', '   '],
    [' O ', '/|\\', ' | ', '   '],
    [' O ', '/|\\', ' | ', '/  '],
    [' O ', '/|\\', ' | ', '/ \\'],
  ])
  expect(turns(stdout).at(-1)).toContain('\nLOSER. The word was CAT.\nWins: 0  Losses: 1\n')
  expect(stdout).not.toContain('WINNER')
})

test('a repeat or a non-letter costs nothing, and says why', async () => {
  const { stdout } = await playList('cat\n', ['z', 'a', 'Z', 'á', '7', '', 'cat', 'œ', 'я', ' c '])
  expect(turns(stdout).slice(3, -2)).toEqual([
    'You already tried Z. No strike.\n',
    'You already tried A. No strike.\n',
    '"7" is not a letter. No strike.\n',
    'The line was empty. No strike.\n',
    'Type one letter at a time. No strike.\n',
    'Type one letter at a time. No strike.\n',
    `"я" is not in this game's alphabet. No strike.\n`,
  ])
  expect(turns(stdout).at(-2)).toContain('C A _\n\nStrikes: 1 of 7\nTried: Z A C\n')
})

test('y, yes or an empty line plays again with the score kept, and no leaves', async () => {
  const { stdout, code } = await playList('ox\n', [...'oxy', ...'abcdefg', 'YES', ...'ox', '', ...'ox', 'no', ...'ox'])
  expect(stdout.match(/Wins.*/g).at(-1)).toBe('Wins: 3  Losses: 1')
  expect(stdout).toMatch(/Play again\? \[Y\/n\] no\n$/)
  expect(code).toBe(0)
})

test('a guess left over from a round is answered, and is not played in the next', async () => {
  const { stdout } = await playList('ox\n', [...'oxzyo'])
  expect(stdout).toContain('Play again? [Y/n] z\nThe round is over, so that was not played. Type y or n.\n')
  expect(turns(stdout).at(-2)).toContain('O _\n\nStrikes: 0 of 7\nTried: O\n')
})

test('--evil says that it cheats, hides the hints, and dodges within the list', async () => {
  const list = 'word,hint\nbat,Flies\ncat,Purrs\nhat,Worn\nmat,Trodden\nrat,Squeaks\n'
  const { stdout } = await playList(list, [...'atbchmxyz'], '--evil')
  expect(stdout).toMatch(/^Evil mode: the computer cheats/)
  expect(stdout).toContain('LOSER. The word was RAT.')
  expect(stdout).not.toContain('Hint')
})
