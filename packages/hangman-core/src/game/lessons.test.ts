import fc from 'fast-check'
import { fromList } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { expect, test, vi } from 'vitest'
import { memoryStorage, started } from '../../test/game.js'

const inOrder = (words, options) => started({ words, rounds: 'all', shuffle: false, ...options })

test.each([true, false])('each playable entry is played once, and the other is reported (shuffle: %s)', (shuffle) => {
  const words = [{ word: 'bat', hint: 'animal' }, { word: 'bat', hint: 'cricket' }, 'cat', 'π day']
  const onSkip = vi.fn()
  const game = started({ words, rounds: 'all', shuffle, onSkip })
  expect(game.now().totalRounds).toBe(3)
  for (let round = 0; round < 4; round++) {
    game.win()
    game.setOptions({ words: [...words], rounds: 'all', shuffle, onSkip })
    game.newWord()
  }
  const played = game.now().results.map(({ word }) => word.hint ?? word.word)
  expect(played.toSorted((a, b) => a.localeCompare(b))).toEqual(['animal', 'cat', 'cricket'])
  expect(game.now()).toMatchObject({ finished: true, wins: 3, dealt: 3 })
  expect(onSkip.mock.calls).toMatchObject([[{ word: 'π day' }, { code: 'unplayable-letter' }]])
})

test('whatever is pressed and however often the page is reloaded, a lesson has each entry once', () => {
  const steps = fc.array(fc.constantFrom('miss', 'win', 'surrender', 'newWord', 'reload'), { maxLength: 30 })
  fc.assert(
    fc.property(steps, fc.integer(), (names, seed) => {
      const words = [0, 1, 2, 3].map((id) => ({ word: id < 2 ? 'ant' : 'bee', id }))
      const options = { words, rounds: 'all', seed, storageKey: 'k', storage: memoryStorage() }
      let game = started(options)
      for (const name of [...names, ...words.flatMap(() => ['surrender', 'newWord'])]) {
        if (name === 'reload') game = started(options)
        else if (name === 'miss') game.guess('z')
        else game[name]()
      }
      const { results, finished, wins, losses } = game.now()
      expect([finished, wins + losses]).toEqual([true, 4])
      expect(results.map(({ word }) => word.id).toSorted((a, b) => a - b)).toEqual([0, 1, 2, 3])
    }),
    { seed: 1, numRuns: 100 },
  )
})

test('a lesson is shuffled as fromList shuffles it', () => {
  const words = [...'abcdefgh']
  const game = started({ words, rounds: 'all', seed: 'k' })
  const dealt = words.map(() => [game.word(), game.win(), game.newWord()][0])
  expect(dealt).toEqual(words.map((_, index) => fromList(words)({ index, alphabet: english, seed: 'k' })))
})

test('a result says how its round went, and keeps the word’s own fields', () => {
  const game = inOrder([{ word: 'ox', id: 7 }, 'owl', 'bee', 'cow'], { maxWrong: 2 })
  for (const play of [() => game.type('ozx'), () => game.type('yz'), game.surrender, () => game.type('c')]) {
    play()
    game.newWord()
  }
  expect(game.outcomes()).toEqual(['ox won', 'owl lives', 'bee surrender', 'cow surrender'])
  expect(game.now().results[0]).toStrictEqual({
    word: { word: 'ox', id: 7 },
    status: 'won',
    wrong: 1,
    moves: [...'ozx'].map((letter) => ({ type: 'guess', letter, hit: letter !== 'z' })),
    pass: 0,
  })
})

test('an endless game keeps no results, and in order passes over what it cannot play', () => {
  const game = started({ words: ['ox', 'π', 'owl'], shuffle: false })
  const dealt = [1, 2, 3].map(() => [game.word(), game.win(), game.newWord()][0])
  expect(dealt).toEqual(['ox', 'owl', 'ox'])
  expect(game.now()).toMatchObject({ results: [], totalRounds: undefined, finished: false })
})

test('the lost words are replayed, pass after pass, and each pass finishes once', () => {
  const onFinish = vi.fn()
  const game = inOrder(['ant', 'bee', 'cow'], { onFinish })
  const play = (...wins) => wins.forEach((won) => [won ? game.win() : game.surrender(), game.newWord()])
  game.replayLost()
  play(false, true, false)
  game.replayLost()
  game.replayLost()
  expect(game.now()).toMatchObject({ finished: false, totalRounds: 2, current: { word: 'ant' } })
  play(true, false)
  game.replayLost()
  play(true)
  game.replayLost()
  const story = game.now().results.map(({ word, pass }) => word.word + pass)
  expect(story).toEqual(['ant0', 'bee0', 'cow0', 'ant1', 'cow1', 'cow2'])
  expect(game.now().finished).toBe(true)
  expect(onFinish.mock.calls.map(([results]) => results.length)).toEqual([3, 5, 6])
})

test('a new gameId begins again from the new words, and scores nothing of the old', () => {
  const onRoundEnd = vi.fn()
  const game = inOrder(['ant', 'bee'], { gameId: 'one', onRoundEnd })
  game.type('a')
  game.setOptions({ words: ['cow'], rounds: 'all', gameId: 'two', onRoundEnd })
  expect(game.now()).toMatchObject({ current: { word: 'cow' }, moves: [], losses: 0, results: [], totalRounds: 1 })
  expect(onRoundEnd).not.toHaveBeenCalled()
})

test('every round has an id of its own, across restarts and lessons', () => {
  const game = started({ words: ['a'], gameId: 1 })
  const toLesson = (gameId) => () => game.setOptions({ words: ['a'], gameId })
  const steps = [game.newWord, game.restart, game.restart, toLesson(2), toLesson(1), game.newWord]
  const ids = [game.now().roundId, ...steps.map((step) => [step(), game.now().roundId][1])]
  expect(new Set(ids).size).toBe(7)
})

test('a clue is in the view during play, and an annotation only in the answer', () => {
  const clue = { image: 'https://example.org/1.png', alt: 'Furniture', solution: 'Tisch' }
  const onRoundStart = vi.fn()
  const game = started({ words: [{ word: 'Tisch', annotation: '-e', clue }], onRoundStart })
  const [[view]] = onRoundStart.mock.calls
  expect(view.clue).toStrictEqual({ image: clue.image, alt: clue.alt })
  expect(JSON.stringify(view)).not.toMatch(/Tisch|-e/)
  game.win()
  expect(game.now().answer.annotation).toBe('-e')
})

test('a word whose own field is called clue still plays', () => {
  expect(started({ words: [{ word: 'ox', clue: 'Pulls a cart' }] }).now()).toMatchObject({ status: 'playing' })
})

test('a list that grows or is reordered in mid-lesson still has each entry played once', () => {
  const words = ['ant', 'bee', 'cat', 'dog', 'eel']
  const game = started({ words, rounds: 'all', seed: 1 })
  for (let round = 1; round <= 6; round++) {
    game.win()
    if (round === 2) game.setOptions({ words: [...words, 'fox'], rounds: 'all', seed: 1 })
    if (round === 4) game.setOptions({ words: ['fox', ...words.toReversed()], rounds: 'all', seed: 1 })
    game.newWord()
  }
  expect(game.outcomes().toSorted((a, b) => a.localeCompare(b))).toEqual([...words, 'fox'].map((word) => `${word} won`))
})

test('a word that is given takes the place of an entry', () => {
  const game = inOrder(['ant', 'bee', 'cow'])
  game.newWord('owl')
  for (let round = 0; round < 3; round++) {
    game.win()
    game.newWord()
  }
  expect(game.outcomes()).toEqual(['owl won', 'bee won', 'cow won'])
})

test('a lesson that is cut short finishes once', () => {
  const onFinish = vi.fn()
  const game = inOrder(['ant', 'bee'], { onFinish })
  game.win()
  for (const words of [['ant'], [], ['ant']]) game.setOptions({ words, rounds: 'all', onFinish })
  expect(onFinish.mock.calls).toMatchObject([[[{ word: { word: 'ant' } }]]])
})

test.each([
  [NaN, NaN],
  [undefined, null],
])('the ids %s and %s are one lesson', (before, after) => {
  const game = inOrder(['ant'], { gameId: before })
  game.type('a')
  game.setOptions({ words: ['ant'], gameId: after })
  expect(game.now().moves).toHaveLength(1)
})
