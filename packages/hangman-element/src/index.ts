import { defineElement } from './element.js'

export type * from './types.js'
export type * from './globals.js'

// A server has no custom elements, and a page may load the script twice.
if (typeof customElements !== 'undefined' && !customElements.get('hangman-game')) defineElement('hangman-game')
