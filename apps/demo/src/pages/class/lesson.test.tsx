import { act, fireEvent, renderHook } from '@testing-library/react'
import { english } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { readCode, writeCode } from '../../game/link/code.js'
import link from '../../game/link/fixtures/version-1.json'
import { storageKey } from '../../storage/store.js'
import version1 from './fixtures/version-1.json'
import version2 from './fixtures/version-2.json'
import { useLesson } from './use-lesson.js'

const codeOf = (words, rules) =>
  writeCode({ words: words.map((word) => ({ word })), alphabet: english, order: 'listed', ...rules }).code

function open(code) {
  const opened = readCode(code)
  const { result } = renderHook(() => useLesson(opened))
  const game = () => result.current.game
  const word = () => (result.current.atSummary ? undefined : game().current.word)
  const goOn = () => (game().finished ? result.current.goToSummary() : game().answer && game().newWord())
  const run = (action, ...values) => act(() => void { ...game(), ...result.current, goOn }[action](...values))
  function finish(won) {
    if (won) for (const letter of word()) run('guess', letter)
    else run('surrender')
    run('goOn')
  }
  const results = () =>
    Array.from({ length: game().pass + 1 }, (_, pass) =>
      game().results.flatMap((round) => (round.pass === pass ? `${round.word.word} ${round.status}` : [])),
    )
  return { game, result, word, run, finish, results }
}

it.each([version1, version2])('goes on from a save of version $version', (saved) => {
  localStorage.setItem(storageKey('class'), JSON.stringify(saved))
  const pupil = open(link.code)
  expect(pupil.results()).toEqual([['gato lost', 'búho lost']])
  expect(pupil.result.current).toMatchObject({ name: 'Ana', game: { totalRounds: 3 } })
  expect(pupil.game().state.round).toMatchObject({ secret: { word: 'ñu' }, moves: [{ letter: 'k' }] })
})

it('shows the result of a single round before the summary', () => {
  const pupil = open(codeOf(['ox']))
  pupil.run('goOn')
  for (const letter of 'ox') pupil.run('guess', letter)
  expect(pupil.word()).toBe('ox')
  pupil.run('goOn')
  expect([pupil.word(), pupil.results()]).toEqual([undefined, [['ox won']]])
})

it.each(['listed', 'shuffled'])('plays a repeated word once, however many rounds are asked for: %s', (order) => {
  const pupil = open(codeOf(['owl', 'Owl', 'fox', 'owl'], { rounds: 10, order }))
  expect(pupil.game().totalRounds).toBe(2)
  pupil.finish(true)
  pupil.finish(true)
  expect(pupil.word()).toBeUndefined()
  expect(pupil.results()[0].join().toLowerCase().split(',').sort()).toEqual(['fox won', 'owl won'])
})

it('replays only the lost words, and keeps the first results', () => {
  const pupil = open(codeOf(['ant', 'bee', 'cow', 'dog'], { rounds: 3 }))
  for (const won of [false, true, false]) pupil.finish(won)
  pupil.run('replayLost')
  for (const won of [true, false]) pupil.finish(won)
  pupil.run('replayLost')
  pupil.finish(true)
  expect(pupil.results()).toEqual([['ant lost', 'bee won', 'cow lost'], ['ant won', 'cow lost'], ['cow won']])
  pupil.run('restart')
  expect([pupil.word(), pupil.results()]).toEqual(['ant', [[]]])
})

it('deals the same first word after a reload, and loses no move between two tabs', () => {
  const words = Array.from({ length: 500 }, (_, number) => `word ${number}`)
  const tabs = [1, 2].map(() => open(codeOf(words, { order: 'shuffled' })))
  expect(tabs[1].word()).toBe(tabs[0].word())
  tabs[0].run('guess', 'x')
  tabs[1].run('guess', 'y')
  fireEvent(window, new StorageEvent('storage'))
  expect(tabs[0].game().moves.map(({ letter }) => letter)).toEqual(['x', 'y'])
})

it('keeps the progress of each link apart', () => {
  open(codeOf(['ant', 'bee'])).finish(true)
  expect(open(codeOf(['ant', 'cow'])).word()).toBe('ant')
  expect(open(codeOf(['ant', 'bee'])).word()).toBe('bee')
})

it.each([[null], [[]], [[[]]], [[[7, [{ type: 'newWord', word: 'x' }]], [[]]]], [[[[], [], [], []]]]])(
  'stays playable from the damaged rounds %j',
  (passes) => {
    const code = codeOf(['ant', 'bee'])
    const data = [{ id: readCode(code).id, seed: 's', passes }]
    localStorage.setItem(storageKey('class'), JSON.stringify({ version: 1, data }))
    const pupil = open(code)
    pupil.finish(true)
    expect([pupil.word(), pupil.results()]).toEqual(['bee', [['ant won']]])
  },
)

it('goes on from a save of version 1 that is at the summary of a replay', () => {
  const code = codeOf(['ant', 'ox'])
  const [lost, won] = [[{ type: 'surrender' }], [...'ox'].map((letter) => ({ type: 'guess', letter }))]
  const data = [
    {
      id: readCode(code).id,
      seed: 's',
      name: 'Bo',
      passes: [
        [lost, won, []],
        [lost, []],
      ],
    },
  ]
  localStorage.setItem(storageKey('class'), JSON.stringify({ version: 1, data }))
  open(code).run('rename', 'Bob')
  const pupil = open(code)
  expect([pupil.word(), pupil.result.current.name]).toEqual([undefined, 'Bob'])
  pupil.run('replayLost')
  expect([pupil.word(), pupil.results()]).toEqual(['ant', [['ant lost', 'ox won'], ['ant lost'], []]])
})

it('keeps a save of version 1 while another link is played', () => {
  localStorage.setItem(storageKey('class'), JSON.stringify(version1))
  open(codeOf(['ox'])).finish(true)
  expect(open(link.code).results()).toEqual([['gato lost', 'búho lost']])
})

it('goes on from where an older save was played to since, and from a restart', () => {
  localStorage.setItem(storageKey('class'), JSON.stringify(version2))
  open(link.code).run('guess', 'u')
  expect(open(link.code).game().moves).toHaveLength(2)
  open(link.code).run('restart')
  expect(open(link.code).results()).toEqual([[]])
})

it('keeps the games of the last 30 links', () => {
  const codes = Array.from({ length: 31 }, (_, number) => codeOf([`ant ${number}`]))
  for (const code of codes) open(code).run('guess', 'a')
  expect(Object.keys(localStorage).filter((key) => key.includes('class-game:'))).toHaveLength(30)
  expect([codes[1], codes[0]].map((code) => open(code).game().moves.length)).toEqual([1, 0])
})
