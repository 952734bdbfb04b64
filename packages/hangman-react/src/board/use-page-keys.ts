import { useEffect, type RefObject } from 'react'
import { ancestryOf, isTakenElsewhere, pathOf } from './typed-letter.js'

// The boards with `captureKeys="page"`, most recently used first.
let boards: HTMLElement[] = []
// Key events that a board has already handled. That includes events from its portals, which are outside it in the DOM.
const seenByBoard = new WeakSet<Event>()

/** Makes this board the one that receives page-level key presses, if it listens for them. */
export function markUsed(board: HTMLElement): void {
  if (boards.includes(board)) boards = [board, ...boards.filter((other) => other !== board)]
}

/** Marks a key press as handled by a board, so that boards listening to the page ignore it. */
export function markSeen(event: Event): void {
  seenByBoard.add(event)
}

function isPresent(board: HTMLElement): boolean {
  const ancestry = ancestryOf(board)
  // Modals use these attributes to disable the rest of the page.
  if (ancestry.some((element) => element.matches('[inert],[aria-hidden=true]'))) return false
  // Safari has checkVisibility from 17.4.
  return board.checkVisibility?.() ?? ancestry.every((element) => getComputedStyle(element).display !== 'none')
}

function boardFor(event: KeyboardEvent, page: Document): HTMLElement | undefined {
  if (seenByBoard.has(event) || pathOf(event).some((element) => element.matches('.hangman'))) return undefined
  return boards.find((board) => board.ownerDocument === page && isPresent(board) && !isTakenElsewhere(event, board))
}

/** Sends key presses from outside any game to this board, while it is the most recently used visible board. */
export function usePageKeys(
  ref: RefObject<HTMLElement | null>,
  enabled: boolean,
  onKey: (event: KeyboardEvent) => void,
): void {
  useEffect(() => {
    const board = ref.current
    if (!enabled || !board) return undefined
    boards.push(board)
    return () => {
      boards = boards.filter((other) => other !== board)
    }
  }, [ref, enabled])

  useEffect(() => {
    const board = ref.current
    if (!enabled || !board) return undefined
    const listener = (event: KeyboardEvent) => {
      if (boardFor(event, board.ownerDocument) !== board) return
      markSeen(event)
      onKey(event)
    }
    // A listener on <html> runs before the app's shortcuts, which listen on the document or the window.
    const targets: GlobalEventHandlers[] = [board.ownerDocument.documentElement, board.ownerDocument]
    for (const target of targets) target.addEventListener('keydown', listener)
    return () => {
      for (const target of targets) target.removeEventListener('keydown', listener)
    }
  }, [ref, enabled, onKey])
}
