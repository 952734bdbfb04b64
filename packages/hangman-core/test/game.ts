import { createGame } from 'hangman-core'
import { onTestFinished, vi } from 'vitest'

/** A storage that lives in memory. Its texts are in `items`. */
export function memoryStorage(items = {}) {
  return { items, getItem: (key) => items[key] ?? null, setItem: (key, text) => void (items[key] = text) }
}

/** A started game, with the ways in which a test plays it. */
export function started(options) {
  const game = createGame(options)
  onTestFinished(game.stop)
  game.start()
  const now = game.getSnapshot
  const type = (letters) => [...letters].forEach(game.guess)
  return {
    ...game,
    now,
    type,
    word: () => now().current?.word,
    win: () => type(now().current.word),
    outcomes: () => now().results.map(({ word, status, reason }) => `${word.word} ${reason ?? status}`),
  }
}

/** Runs some code, and gives the messages of the errors that it leaves to the page as uncaught. */
export function uncaughtBy(run) {
  const tasks = []
  const spy = vi.spyOn(globalThis, 'queueMicrotask').mockImplementation((task) => void tasks.push(task))
  try {
    run()
  } finally {
    spy.mockRestore()
  }
  return tasks.flatMap((task) => {
    try {
      task()
      return []
    } catch (error) {
      return error.message
    }
  })
}
