import gameStyles from 'hangman-react/styles.css?inline'
import { render, type ComponentChild } from 'preact'
import hostStyles from './host.css?inline'
import { adaptPreact } from './preact.js'
import { View, type ViewProps } from './view.js'

adaptPreact()

// A constructed sheet passes a strict content security policy, but serves only the document that made it.
const sheets = new WeakMap<Document, CSSStyleSheet>()

function sheetFor(page: Document): CSSStyleSheet | undefined {
  if (page.defaultView && !sheets.has(page)) {
    const sheet = new page.defaultView.CSSStyleSheet()
    sheet.replaceSync(gameStyles + hostStyles)
    sheets.set(page, sheet)
  }
  return sheets.get(page)
}

/**
 * When an element moves to another document, Chrome leaves its shadow root the first one's registry of custom
 * elements, and then refuses the children that Preact makes for it. A registry of its own is at home anywhere.
 */
function ownRegistry(): { customElementRegistry?: CustomElementRegistry } {
  try {
    return { customElementRegistry: new CustomElementRegistry() }
  } catch {
    // An older browser has none, and no such trouble.
    return {}
  }
}

/** Draws in an element's shadow root. */
export class Screen {
  readonly #root: ShadowRoot
  #page: Document | undefined

  constructor(element: Element) {
    this.#root = element.attachShadow({ mode: 'open', ...ownRegistry() })
  }

  show(props: ViewProps): void {
    const page = this.#root.ownerDocument
    if (page !== this.#page) {
      // The parts listen to the document that they were first drawn in.
      this.clear()
      this.#page = page
      const sheet = sheetFor(page)
      const adopted = this.#root.adoptedStyleSheets
      if (sheet && !adopted.includes(sheet)) this.#root.adoptedStyleSheets = [sheet, ...adopted]
    }
    // The build puts Preact in React's place, so this is one of Preact's nodes.
    render((<View {...props} />) as ComponentChild, this.#root)
  }

  clear(): void {
    if (this.#page) render(null, this.#root)
    this.#page = undefined
  }
}
