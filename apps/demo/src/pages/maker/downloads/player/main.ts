// The script of a downloaded page.
import 'hangman-element'
import type { SaveStorage } from 'hangman-core'
import type { Lesson } from './lesson.js'
import { createNotice } from './notice.js'
import { playOnPlatform } from './scorm/attempt.js'

/** A reload keeps the game, and the next pupil at the computer does not find it. */
const tabStorage: SaveStorage = {
  getItem: (key) => sessionStorage.getItem(key),
  setItem: (key, text) => sessionStorage.setItem(key, text),
}

const lesson: Lesson = JSON.parse(document.querySelector('#lesson')!.textContent)
const game = document.createElement('hangman-game')
Object.assign(game, lesson.options, lesson.look, { captureKeys: 'page' })

if (lesson.isScorm) playOnPlatform(game, lesson, createNotice(document.querySelector('#notice')!, game, lesson.texts))
else Object.assign(game, { storage: tabStorage, storageKey: `hangman:${location.pathname}`, gameId: lesson.id })

document.querySelector('main')!.append(game)
// On a low screen, the result and "New word" could be below the fold.
game.addEventListener('hangman-round-end', () => {
  requestAnimationFrame(() => game.shadowRoot?.querySelector('.hangman-controls')?.scrollIntoView({ block: 'nearest' }))
})
// Inside a frame, keys reach the page only once it has the focus.
game.focus({ preventScroll: true })
