import fc from 'fast-check'
import { createGame } from 'hangman-core'
import { expect, test } from 'vitest'
import { memoryStorage } from '../../test/game.js'

// Each entry is won by one letter, and two are spelled alike.
const POOL = [...'aabcde'].map((word, id) => ({ word, id }))

/** What a lesson in order should do, written as plainly as can be. It knows nothing of tabs or storage. */
function createModel() {
  const model = { list: POOL, results: [], finishes: 0, current: POOL[0], misses: 0 }
  const next = () => model.list.find((entry) => !model.results.some(([id]) => id === entry.id))
  const isFinished = () => !model.current && !next()
  function end(status) {
    if (model.current) model.results.push([model.current.id, status])
    model.current = undefined
  }
  const deal = () => Object.assign(model, { current: next(), misses: 0 })
  const steps = {
    win: () => end('won'),
    surrender: () => end('lost'),
    miss: () => model.current && (model.misses = 1),
    newWord() {
      if (model.misses > 0) end('lost')
      if (!model.current) deal()
    },
    setList(list) {
      model.list = list
      if (model.current && model.misses === 0 && !list.includes(model.current)) deal()
    },
  }
  return { model, steps, isFinished }
}

// One of the two alone could not be told from the other with a corrected id.
const lists = fc
  .shuffledSubarray(POOL, { minLength: 1 })
  .filter((list) => list.includes(POOL[0]) === list.includes(POOL[1]))

const step = fc.oneof(
  fc
    .constantFrom('win', 'surrender', 'miss', 'newWord', 'newWord', 'reload', 'otherTab', 'break', 'mend')
    .map((n) => [n]),
  fc.tuple(fc.constant('setList'), lists),
)

test('through moves, list changes, reloads, two tabs and a failing storage, a lesson does as its model does', () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (played) => {
      const { model, steps, isFinished } = createModel()
      const memory = memoryStorage()
      let isBroken = false
      const unlessBroken = (method) => (key, text) => (isBroken ? JSON.parse('{') : method(key, text))
      let finishes = 0
      // Changed in place, so that both tabs have the latest list.
      const words = [...POOL]
      const options = () => ({
        words,
        rounds: 'all',
        shuffle: false,
        storageKey: 'k',
        storage: { getItem: unlessBroken(memory.getItem), setItem: unlessBroken(memory.setItem) },
        onFinish: () => finishes++,
      })
      function open() {
        const game = createGame(options())
        game.start()
        return game
      }
      let [tab, other] = [open(), open()]
      // A guess that changes nothing, to let a tab catch up with the storage.
      const touch = (game) => game.guess('')

      for (const [name, list] of played) {
        // The model deals when asked, and the game also when it has no round on screen.
        const hasNoRound = tab.getSnapshot().status === 'idle'
        steps[name]?.(list)
        words.splice(0, Infinity, ...structuredClone(model.list))
        if (name === 'setList' && hasNoRound) steps.newWord()

        if (name === 'break') isBroken = true
        else if (name === 'setList') tab.setOptions(options())
        else if (name === 'win') tab.guess(tab.getSnapshot().current?.word)
        else if (name === 'miss') tab.guess('z')
        else if (name in tab) tab[name]()
        else {
          isBroken = false
          touch(tab)
          expect(tab.getSnapshot().saved).toBe(true)
          if (name === 'reload') tab = open()
          if (name === 'otherTab') {
            ;[tab, other] = [other, tab]
            tab.setOptions(options())
          }
        }

        if (isFinished()) model.finishes = 1
        const { results, status, current, finished, totalRounds } = tab.getSnapshot()
        expect(results.map(({ word, status: outcome }) => [word.id, outcome])).toEqual(model.results)
        expect(status === 'playing' ? current.id : undefined).toBe(model.current?.id)
        const ids = [...model.results.map(([id]) => id), model.current?.id ?? [], model.list.map(({ id }) => id)]
        expect([finished, totalRounds, finishes]).toEqual([isFinished(), new Set(ids.flat()).size, model.finishes])
      }
    }),
    { seed: 19, numRuns: 500 },
  )
})
