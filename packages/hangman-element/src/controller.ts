import { createGame, type Game } from 'hangman-core'
import type { Locale } from 'hangman-react'
import { optionsOf } from './options.js'
import { languageOf } from './settings/language.js'
import { Settings, type SettingName } from './settings/settings.js'
import { Screen } from './view/screen.js'

/** Updates an element's game and rendering when its settings change, or when it is added to or removed from a page. */
export class Controller {
  readonly #element: HTMLElement
  readonly #screen: Screen
  readonly #settings = new Settings()
  readonly #game = createGame()
  readonly #langWatcher = new MutationObserver(() => this.updateSoon())
  /** The locale in use, or `undefined` while the element is disconnected. */
  #locale: Locale | undefined
  #hasPendingUpdate = false

  constructor(element: HTMLElement) {
    this.#element = element
    this.#screen = new Screen(element)
    this.#game.subscribe(() => this.#draw())
  }

  /** The game, after applying any pending settings. */
  get game(): Game {
    if (this.#hasPendingUpdate) this.update()
    return this.#game
  }

  get(name: SettingName): unknown {
    return this.#settings.values[name]
  }

  set(name: SettingName, given: unknown): void {
    this.#settings.set(name, given)
    this.updateSoon()
  }

  /** Updates in a microtask, so that several settings in a row take effect together. */
  updateSoon(): void {
    this.#hasPendingUpdate = true
    queueMicrotask(() => {
      if (this.#hasPendingUpdate) this.update()
    })
  }

  update(): void {
    this.#hasPendingUpdate = false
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
