import { createGame } from 'hangman-core'
import { spanish } from 'hangman-core/alphabets'
import { createEvilReducer } from 'hangman-core/solver'
import { expect, test, vi } from 'vitest'
import { memoryStorage, started } from '../../test/game.js'

const lesson = (words, more) => ({ words, rounds: 'all', shuffle: false, ...more })

function winAll(game) {
  for (let round = 0; round < 20 && !game.now().finished; round++) {
    game.win()
    game.newWord()
  }
  return game.now().results.map(({ word }) => word.hint ?? word.word)
}

test('removing a played entry skips no other', () => {
  const game = started(lesson(['ant', 'bee', 'cat', 'dog']))
  game.win()
  game.newWord()
  game.setOptions(lesson(['bee', 'cat', 'dog']))
  expect(game.now()).toMatchObject({ round: 2, totalRounds: 4 })
  expect(winAll(game)).toEqual(['ant', 'bee', 'cat', 'dog'])
})

const bat = (hint) => ({ word: 'bat', hint })

test.each([
  ['one of two spelled alike is removed', [bat('animal'), bat('club')], [bat('club')], ['animal', 'club']],
  ['two spelled alike swap places', [bat('animal'), bat('club')], [bat('club'), bat('animal')], ['animal', 'club']],
  ['a second one is put in front', [bat('animal'), 'ox'], [bat('club'), bat('animal')], ['animal', 'club']],
  ['its hint is corrected', [bat('animl'), 'ox'], [bat('animal'), 'ox'], ['animl', 'ox']],
  ['its capital is corrected', ['Ant', 'ox'], ['ant', 'ox'], ['Ant', 'ox']],
])('a played entry is recognised after %s', (_, before, after, played) => {
  const game = started(lesson(before))
  game.win()
  game.setOptions(lesson(after))
  expect(winAll(game)).toEqual(played)
})

test('a reducer that swaps the word still uses up the entry that was dealt', () => {
  const reducer = createEvilReducer(['cat', 'dog', 'dig', 'dug'])
  const game = started(lesson(['cat', 'horse'], { reducer }))
  game.guess('a')
  expect(game.word()).not.toBe('cat')
  game.newWord()
  expect(game.now()).toMatchObject({ current: { word: 'horse' }, totalRounds: 2 })
})

test.each(['all', 2])('when gameId changes before words does, only new words are played (rounds: %s)', (rounds) => {
  const game = started(lesson(['ant', 'bee'], { rounds, gameId: 1 }))
  game.setOptions(lesson(['ant', 'bee'], { rounds, gameId: 2 }))
  const { roundId } = game.now()
  game.setOptions(lesson(['cow', 'dog'], { rounds, gameId: 2 }))
  expect(game.now().roundId).not.toBe(roundId)
  expect(winAll(game)).toEqual(['cow', 'dog'])
})

test('a later round whose word leaves the lesson is dealt again, unless it has a move', () => {
  const game = started(lesson(['ant', 'bee', 'cow', 'dog']))
  game.win()
  game.newWord()
  game.setOptions(lesson(['ant', 'cow', 'dog']))
  game.guess('c')
  game.setOptions(lesson(['ant', 'dog']))
  expect(winAll(game)).toEqual(['ant', 'cow', 'dog'])
})

test('a lesson finishes when its last, untouched word leaves it, and can be replayed', () => {
  const onFinish = vi.fn()
  const game = started(lesson(['ant', 'bee'], { onFinish }))
  game.surrender()
  game.newWord()
  game.setOptions(lesson(['ant'], { onFinish }))
  expect(game.now()).toMatchObject({ finished: true, round: 1, totalRounds: 1, error: undefined })
  expect(onFinish.mock.calls).toMatchObject([[[{ word: { word: 'ant' } }]]])
  game.replayLost()
  expect(game.now()).toMatchObject({ pass: 1, round: 1, current: { word: 'ant' } })
})

test('before the first move new words and rules apply at once, and later from the next word', () => {
  const game = started({ words: ['cat'] })
  game.setOptions({ words: ['niño'], alphabet: spanish, maxWrong: 3 })
  expect(game.now()).toMatchObject({ current: { word: 'niño' }, maxWrong: 3, dealt: 1 })
  game.win()
  game.newWord()
  game.setOptions({ words: ['dog'] })
  expect(game.now()).toMatchObject({ current: { word: 'niño' }, maxWrong: 3, dealt: 2 })
})

test('neither an empty list nor a new one takes away a word that was given', () => {
  const game = started(lesson(['ant', 'bee']))
  game.setOptions(lesson([]))
  expect(game.word()).toBe('ant')
  game.newWord('owl')
  game.setOptions(lesson(['cow']))
  expect(game.word()).toBe('owl')
})

test('a list that is different with every render stops changing the round', () => {
  let renders = 0
  const options = () => lesson([`word ${renders++}`])
  const game = started(options())
  game.subscribe(() => renders < 100 && game.setOptions(options()))
  game.setOptions(options())
  expect(renders).toBeLessThan(30)
})

test('a list that shrinks and grows around the end finishes the pass once, across a reload too', () => {
  const more = { onFinish: vi.fn(), storageKey: 'k', storage: memoryStorage() }
  const first = started(lesson(['ant', 'bee'], more))
  first.win()
  for (const words of [['ant'], ['ant', 'bee'], ['ant'], ['ant', 'bee']]) first.setOptions(lesson(words, more))
  expect(winAll(started(lesson(['ant', 'bee'], more)))).toEqual(['ant', 'bee'])
  expect(more.onFinish).toHaveBeenCalledOnce()
})

test.each(['all', 2, undefined])('a resumed round has its entry’s current fields (rounds: %s)', (rounds) => {
  const more = { rounds, storageKey: 'k', storage: memoryStorage() }
  const words = (image) => [{ word: 'ant', clue: { image } }, 'bee']
  started(lesson(words('old.png'), more)).guess('a')
  expect(started(lesson(words('new.png'), more)).now()).toMatchObject({ clue: { image: 'new.png' }, moves: [{}] })
})

test('a replay deals an entry’s current fields', () => {
  const game = started(lesson([bat('animl'), 'ox']))
  for (const step of [game.surrender, game.newWord, game.win]) step()
  game.setOptions(lesson([bat('animal'), 'ox']))
  game.replayLost()
  expect(game.now().hint).toBe('animal')
})

test('`round` counts the rounds of a pass, and a free swap is none', () => {
  const game = started({ words: ['ant', 'bee', 'cow'], rounds: 2 })
  const steps = [game.newWord, game.surrender, game.newWord, game.surrender, game.replayLost, game.restart]
  expect(steps.map((step) => [step(), game.now().round][1])).toEqual([1, 1, 2, 2, 1, 1])
  expect(started({}).now().round).toBeUndefined()
})

test('while `loading`, nothing is dealt, played, saved or reported', () => {
  const outside = vi.fn()
  const storage = { getItem: outside, setItem: outside }
  for (const words of [[], ['ant', 'π'], outside]) {
    const game = started({ words, loading: true, storageKey: 'k', storage, onSave: outside, onSkip: outside })
    for (const step of [game.newWord, game.restart, () => game.newWord('ox')]) step()
    expect(game.now()).toMatchObject({ status: 'idle', loading: true, error: undefined })
  }
  expect(outside).not.toHaveBeenCalled()

  const game = started(lesson(['ant']))
  game.setOptions(lesson(['bee'], { loading: true }))
  game.guess('a')
  expect(game.now()).toMatchObject({ current: { word: 'ant' }, moves: [] })
  game.setOptions(lesson(['bee']))
  expect(game.now()).toMatchObject({ current: { word: 'bee' }, loading: false })
})

test('another lesson before start() calls nothing back about the first', () => {
  const onRoundStart = vi.fn()
  const game = createGame(lesson(['ant'], { gameId: 1, onRoundStart }))
  game.setOptions(lesson(['horse'], { gameId: 2, onRoundStart }))
  game.setOptions(lesson(['ox'], { gameId: 2, onRoundStart }))
  game.start()
  expect(onRoundStart.mock.calls.map(([view]) => view.slots.length)).toEqual([2])
})

test('another lesson is asked for at once in a started game, and only after start() in a stopped one', () => {
  const words = vi.fn(() => 'ox')
  const game = started({ words, gameId: 1 })
  game.setOptions({ words, gameId: 2 })
  game.stop()
  game.setOptions({ words, gameId: 3 })
  expect(words).toHaveBeenCalledTimes(2)
  game.start()
  expect(words).toHaveBeenCalledTimes(3)
})

test('a skipped entry is reported again after a restart, and in another lesson', () => {
  const onSkip = vi.fn()
  const game = started(lesson(['ox', 'π'], { onSkip }))
  game.restart()
  game.setOptions(lesson(['ox', 'π'], { onSkip, gameId: 2 }))
  expect(onSkip).toHaveBeenCalledTimes(3)
})

test('newWord() in an untouched round of a lesson only clears the error', () => {
  const onRoundStart = vi.fn()
  const game = started(lesson(['ant', 'bee'], { onRoundStart }))
  game.newWord('π')
  game.newWord()
  expect(game.now()).toMatchObject({ current: { word: 'ant' }, dealt: 1, error: undefined })
  expect(onRoundStart).toHaveBeenCalledOnce()
})

test('a given word that is in the list uses up its own entry', () => {
  const game = started(lesson(['ant', 'bee', 'cow']))
  game.newWord('cow')
  expect(winAll(game)).toEqual(['cow', 'ant', 'bee'])
})
