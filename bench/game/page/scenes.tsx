import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { words } from '../../../packages/hangman-core/src/words/en.js'
import { Hangman } from '../../../packages/hangman-react/src/index.js'
import '../../../packages/hangman-react/src/styles.css'
import { firstUnused, WORDS } from './rounds.js'

const root = createRoot(document.querySelector('main')!)
const show = (scene: ReactNode) => flushSync(() => root.render(scene))
const find = (selector: string) => document.querySelector<HTMLElement>(selector)
const nextTask = () => new Promise((resolve) => setTimeout(resolve))

/** Different words of six letters. */
const madeUpWords = (count: number) =>
  Array.from({ length: count }, (_, index) =>
    (index + 26 ** 5).toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26))),
  )

/** Presses a button of the first game. */
const press = (selector: string) => flushSync(() => find(selector)!.click())

const scenes = {
  /** Shows some games, with the focus in the first. */
  showGames(count: number) {
    show(Array.from({ length: count }, (_, key) => <Hangman key={key} words={WORDS} shuffle={false} />))
    find('.hangman')!.focus()
  },

  /** The next letter to type into the first game, commonest first. A round that is over makes way for a new one. */
  nextLetter(): string {
    if (find('.hangman')!.dataset.status !== 'playing') press('.hangman-button')
    return firstUnused((letter) => find(`[data-letter="${letter}"]`)!.dataset.state !== 'unused')
  },

  /** The milliseconds from the first render of a game until its word is laid out. */
  async timeFirstWord(count: number): Promise<number> {
    const list = madeUpWords(count)
    show(null)
    await new Promise(requestAnimationFrame)
    await nextTask()
    const start = performance.now()
    show(<Hangman words={list} />)
    while (!find('.hangman-slot')?.offsetWidth) await nextTask()
    return performance.now() - start
  },

  /** Plays whole rounds in the first game, and gives the number that its score shows. */
  async playRounds(count: number): Promise<number> {
    const played = () =>
      Number(find('[data-count="wins"] b')!.textContent) + Number(find('[data-count="losses"] b')!.textContent)
    for (const goal = played() + count; played() < goal;) {
      press(`[data-letter="${scenes.nextLetter()}"]`)
      if (find('.hangman')!.dataset.status !== 'playing' && played() % 100 === 0) await nextTask()
    }
    return played()
  },

  /** Mounts a game that listens to the page and to storage, plays a key, and unmounts it. */
  async mountGames(count: number) {
    for (let mount = 0; mount < count; mount++) {
      show(<Hangman words={words} captureKeys="page" storageKey="bench" />)
      press(`[data-letter="${scenes.nextLetter()}"]`)
      show(null)
      await nextTask()
    }
  },
}

declare global {
  interface Window {
    scenes: typeof scenes
  }
}

window.scenes = scenes
window.contender = scenes
