import gameStyles from 'hangman-react/styles.css?inline'
import { render, type ComponentChild } from 'preact'
import hostStyles from './host.css?inline'
import { adaptPreact } from './preact.js'
import { View, type ViewProps } from './view.js'

adaptPreact()

// A constructed stylesheet works under a strict content security policy, but only in the document that created it.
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
 * When an element moves to another document, Chrome keeps the first document's custom element registry on its shadow
 * root, and then rejects the children that Preact creates. A scoped registry works in any document.
 */
function ownRegistry(): { customElementRegistry?: CustomElementRegistry } {
  try {
    return { customElementRegistry: new CustomElementRegistry() }
  } catch {
    // Older browsers have no scoped registries, and do not have this problem.
    return {}
  }
}

/** Renders into an element's shadow root. */
export class Screen {
  readonly #root: ShadowRoot
  #page: Document | undefined

  constructor(element: Element) {
    this.#root = element.attachShadow({ mode: 'open', ...ownRegistry() })
  }

  show(props: ViewProps): void {
    const page = this.#root.ownerDocument
    if (page !== this.#page) {
      // Remount, because the parts add their listeners to the document in which they were first rendered.
      this.clear()
      this.#page = page
      const sheet = sheetFor(page)
      const adopted = this.#root.adoptedStyleSheets
      if (sheet && !adopted.includes(sheet)) this.#root.adoptedStyleSheets = [sheet, ...adopted]
    }
    // The build aliases React to Preact, so this is a Preact node.
    render((<View {...props} />) as ComponentChild, this.#root)
  }

  clear(): void {
    if (this.#page) render(null, this.#root)
    this.#page = undefined
  }
}
