import { createGame, type Game } from 'hangman-core'
import type { Locale } from 'hangman-react'
import { optionsOf } from './options.js'
import { languageOf } from './settings/language.js'
import { Settings, type SettingName } from './settings/settings.js'
import { Screen } from './view/screen.js'

/** Keeps an element's game and screen in step with its settings and its place in the page. */
export class Controller {
  readonly #element: HTMLElement
  readonly #screen: Screen
  readonly #settings = new Settings()
  readonly #game = createGame()
  readonly #langWatcher = new MutationObserver(() => this.updateSoon())
  /** The language on screen. There is none while the element is outside a page. */
  #locale: Locale | undefined
  #isBehind = false

  constructor(element: HTMLElement) {
    this.#element = element
    this.#screen = new Screen(element)
    this.#game.subscribe(() => this.#draw())
  }

  /** The game, with every setting so far applied to it. */
  get game(): Game {
    if (this.#isBehind) this.update()
    return this.#game
  }

  get(name: SettingName): unknown {
    return this.#settings.values[name]
  }

  set(name: SettingName, given: unknown): void {
    this.#settings.set(name, given)
    this.updateSoon()
  }

  /** Waits for the running script, so that settings made one after another take effect together. */
  updateSoon(): void {
    this.#isBehind = true
    queueMicrotask(() => {
      if (this.#isBehind) this.update()
    })
  }

  update(): void {
    this.#isBehind = false
    const { isConnected, ownerDocument } = this.#element
    const { values, faults } = this.#settings
    const { locale, alphabet } = languageOf(this.#element, values)
    this.#locale = isConnected ? locale : undefined
    this.#langWatcher.disconnect()
    if (isConnected) this.#langWatcher.observe(ownerDocument, { subtree: true, attributeFilter: ['lang'] })

    const canRun = isConnected && faults.length === 0
    if (!canRun) this.#game.stop()
    if (faults.length === 0) this.#game.setOptions(optionsOf(this.#element, values, alphabet))
    if (canRun) this.#game.start()
    this.#draw()
  }

  #draw(): void {
    if (!this.#locale) return this.#screen.clear()
    const { start, stop, setOptions, subscribe, getSnapshot, ...actions } = this.#game
    this.#screen.show({
      game: { ...getSnapshot(), ...actions, locale: this.#locale },
      values: this.#settings.values,
      faults: this.#settings.faults,
      isPlayful: this.#element.classList.contains('hangman-playful'),
    })
  }
}
