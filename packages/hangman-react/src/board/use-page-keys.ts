import { useEffect, type RefObject } from 'react'
import { ancestryOf, isTakenElsewhere, pathOf } from './typed-letter.js'

// The boards that listen to the whole page, the one used last first.
let boards: HTMLElement[] = []
// A key in a board's portal is that board's business, though it is outside it in the page.
const seenByBoard = new WeakSet<Event>()

/** Makes a board the one that the page's keys go to, if it listens to them. */
export function markUsed(board: HTMLElement): void {
  if (boards.includes(board)) boards = [board, ...boards.filter((other) => other !== board)]
}

/** Keeps a key press that has reached a board from the boards that listen to the page. */
export function markSeen(event: Event): void {
  seenByBoard.add(event)
}

function isPresent(board: HTMLElement): boolean {
  const ancestry = ancestryOf(board)
  // That is how a modal puts the rest of the page out of reach.
  if (ancestry.some((element) => element.matches('[inert],[aria-hidden=true]'))) return false
  // Safari has checkVisibility from 17.4.
  return board.checkVisibility?.() ?? ancestry.every((element) => getComputedStyle(element).display !== 'none')
}

function boardFor(event: KeyboardEvent, page: Document): HTMLElement | undefined {
  if (seenByBoard.has(event) || pathOf(event).some((element) => element.matches('.hangman'))) return undefined
  return boards.find((board) => board.ownerDocument === page && isPresent(board) && !isTakenElsewhere(event, board))
}

/** Hands a board the key presses from outside any game, while it is the visible board that was used last. */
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
    // On <html> a key is heard before the host's shortcuts, which listen on the document or the window.
    const targets: GlobalEventHandlers[] = [board.ownerDocument.documentElement, board.ownerDocument]
    for (const target of targets) target.addEventListener('keydown', listener)
    return () => {
      for (const target of targets) target.removeEventListener('keydown', listener)
    }
  }, [ref, enabled, onKey])
}
