import { Controller } from './controller.js'
import { ATTRIBUTES, SETTING_NAMES } from './settings/settings.js'
import type { HangmanGameElement } from './types.js'

/**
 * Defines the custom element. The class is created inside this function, because a server has no `HTMLElement` to
 * extend.
 */
export function defineElement(tag: string): void {
  class HangmanGame extends HTMLElement implements HangmanGameElement {
    static observedAttributes = [...ATTRIBUTES.keys(), 'lang', 'class']

    static {
      for (const name of SETTING_NAMES) {
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          enumerable: true,
          get(this: HangmanGame) {
            return this.#controller.get(name)
          },
          set(this: HangmanGame, value: unknown) {
            this.#controller.set(name, value)
          },
        })
      }
    }

    readonly #controller = new Controller(this)
    /** Attributes to ignore when the element is upgraded, because the matching property was set later. */
    readonly #outdated = new Set<string>()

    constructor() {
      super()
      // A property that was set before the element was defined shadows the accessor.
      for (const name of SETTING_NAMES.filter((each) => Object.hasOwn(this, each))) {
        this.#controller.set(name, Reflect.get(this, name))
        Reflect.deleteProperty(this, name)
        for (const attribute of this.getAttributeNames()) {
          if (ATTRIBUTES.get(attribute) === name) this.#outdated.add(attribute)
        }
      }
    }

    attributeChangedCallback(attribute: string, _before: string | null, text: string | null): void {
      if (this.#outdated.delete(attribute)) return
      const name = ATTRIBUTES.get(attribute)
      if (name) this.#controller.set(name, text)
      else this.#controller.updateSoon()
    }

    connectedCallback(): void {
      this.#controller.update()
    }

    disconnectedCallback(): void {
      // Wait for a microtask: an element that is only being moved is connected again by then, and keeps its state.
      this.#controller.updateSoon()
    }

    get snapshot() {
      return this.#controller.game.getSnapshot()
    }

    guess(letter: string): void {
      this.#controller.game.guess(letter)
    }

    solve(word: string): void {
      this.#controller.game.solve(word)
    }

    reveal(): void {
      this.#controller.game.reveal()
    }

    surrender(): void {
      this.#controller.game.surrender()
    }

    newWord(word?: Parameters<HangmanGameElement['newWord']>[0]): void {
      this.#controller.game.newWord(word)
    }

    replayLost(): void {
      this.#controller.game.replayLost()
    }

    restart(): void {
      this.#controller.game.restart()
    }

    getTimeLeft(): number | undefined {
      return this.#controller.game.getTimeLeft()
    }

    override focus(options?: FocusOptions): void {
      this.shadowRoot?.querySelector<HTMLElement>('.hangman')?.focus(options)
    }
  }

  customElements.define(tag, HangmanGame)
}
