import { listen } from '../part/listen.js'

const boards = /* @__PURE__ */ new Set<Element>()
let usedLast: Element

/** Makes a board the one that the page's keys go to, if it listens to them. */
export function markUsed(board: Element): void {
  if (boards.has(board)) usedLast = board
}

/** Hands a board the key presses of the page, while it is the visible board that was used last. */
export function listenToPage(board: Element, onKey: (event: KeyboardEvent) => void): () => void {
  const stop = listen('keydown', (event) => {
    // A key inside another game, or inside a dialog, is not for the page behind it.
    const within = (event.composedPath()[0] as Element).closest?.('.hangman,dialog,[role$=dialog]')
    const hears = (each: Element) =>
      boards.has(each) && each.checkVisibility?.() !== false && within?.contains(each) !== false
    if ([usedLast, ...boards].find(hears) !== board) return
    markUsed(board)
    onKey(event)
  })
  boards.add(board)
  return () => {
    stop()
    boards.delete(board)
  }
}
