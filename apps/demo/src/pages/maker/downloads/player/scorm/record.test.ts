import fc from 'fast-check'
import { createGame } from 'hangman-core'
import { english, russian } from 'hangman-core/alphabets'
import { expect, it } from 'vitest'
import { DEFAULT_RULES } from '../../../../../game/link/game.js'
import { lessonOf } from '../../lesson-of.js'
import fixture from './fixtures/version-1.json'
import { mostRounds, readRecord, writeRecord } from './record.js'
import { resume } from './resume.js'

const lessonWith = (words, rules) =>
  lessonOf({ ...DEFAULT_RULES, alphabet: english, words: words.map((word) => ({ word })), ...rules })

function resumed(record, { id, options }) {
  const progress = readRecord(record, id, options.alphabet)
  return progress && resume(progress, options)?.snapshot
}

function started({ options }, seed) {
  const game = createGame({ ...options, seed })
  game.start()
  return game
}

const standingOf = ({ slots, keys, lives, status, finished, results }) => ({
  round: { slots, keys, lives, status },
  finished,
  results: results.map(({ moves, ...result }) => ({
    ...result,
    moves: new Set(moves.map(({ word, ...move }) => move)),
  })),
})

it('opens a record of version 1', () => {
  const { results, current, lives } = resumed(fixture.record, lessonWith(fixture.words))
  expect(results.map(({ word, status, reason, wrong }) => ({ ...word, status, reason, wrong }))).toEqual(
    fixture.results,
  )
  expect({ ...current, lives }).toEqual(fixture.inPlay)
})

it('brings back any game at any moment', () => {
  const others = ['surrender', 'timeout', 'right word', 'wrong word', 'newWord', 'newWord', 'newWord']
  const steps = fc.array(fc.constantFrom(...'abcehortxz', ...others), { size: 'large' })
  const rules = fc.record({
    lives: fc.integer({ min: 1, max: 7 }),
    rounds: fc.constantFrom(null, 3),
    order: fc.constantFrom('listed', 'shuffled'),
  })
  fc.assert(
    fc.property(steps, rules, fc.nat(), (played, chosen, seed) => {
      const lesson = lessonWith(['cat', 'ox', 'a bée', 'z', 'aa', 'torch'], chosen)
      const game = started(lesson, `${seed}`)
      for (const [index, step] of played.entries()) {
        if (step.length === 1) game.guess(step)
        else if (step === 'surrender') game.surrender()
        else if (step === 'timeout') game.dispatch({ type: 'surrender', reason: 'timeout' })
        else if (step === 'right word') game.solve(game.getSnapshot().current.word)
        else if (step === 'wrong word') game.solve('q'.repeat(index + 1))
        // The page offers a new word only once the round is over.
        else if (game.getSnapshot().answer) game.newWord()
      }
      const record = writeRecord(lesson.id, `${seed}`, game.getSnapshot())
      expect(standingOf(resumed(record, lesson))).toEqual(standingOf(game.getSnapshot()))
    }),
  )
})

it('holds fewer words of a large alphabet where whole words can be guessed', () => {
  expect([mostRounds(english, true), mostRounds(ideographs(114), true)]).toEqual([200, 184])
})

const ideographs = (length) => ({
  lang: 'zh',
  letters: Array.from({ length }, (_, at) => String.fromCodePoint(0x4e00 + at)),
})

it.each([
  [26, 200, english],
  [33, 200, russian],
  [114, 200, ideographs(114)],
  [200, 116, ideographs(200)],
])('with %i keys holds %i words in 4,096 characters, however many are missed', (_, count, alphabet) => {
  expect(mostRounds(alphabet)).toBe(count)
  const { letters } = alphabet
  const { id } = lessonWith(['a'])
  const game = started({ options: { words: [letters[0]], alphabet, maxWrong: 99, rounds: 'all' } })
  for (const letter of letters.toReversed()) game.guess(letter)
  const { results, ...snapshot } = game.getSnapshot()
  const record = writeRecord(id, (2 ** 32).toString(36), { ...snapshot, results: Array(count).fill(results[0]) })
  expect(record).toMatch(/^[\w.-]{1,4096}$/)
  expect(readRecord(record, id, alphabet).rounds).toHaveLength(count)
})

it.each([
  ['cut', (record) => record.slice(0, -1)],
  ['changed to a win', (record) => record.replace(/p(?=.{5}$)/, 'w')],
  ['longer than the game', (record) => record.replace(/p.{5}$/, 'gAAAAA'.repeat(3))],
  ['past a word in play', (record) => `${record}pAAAAA`],
])('refuses a record that is %s', (_, damage) => {
  expect(resumed(damage(fixture.record), lessonWith(fixture.words))).toBeUndefined()
})

it('takes a record over to a mended hint, and not to other words or lives', () => {
  const words = fixture.words.map((word) => ({ word, hint: 'New' }))
  expect(resumed(fixture.record, lessonWith([], { words, title: 'New' }))).toBeDefined()
  expect(resumed(fixture.record, lessonWith([...fixture.words, 'eel']))).toBeUndefined()
  expect(resumed(fixture.record, lessonWith(fixture.words, { lives: 7 }))).toBeUndefined()
})
