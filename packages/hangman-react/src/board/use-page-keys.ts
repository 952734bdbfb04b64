import { useEffect, type RefObject } from 'react'
import { pathOf } from './typed-letter.js'

// The boards that listen to the whole page, the one used last first.
let boards: HTMLElement[] = []

/** Makes a board the one that the page's keys go to, if it listens to them. */
export function markUsed(board: HTMLElement): void {
  if (boards.includes(board)) boards = [board, ...boards.filter((other) => other !== board)]
}

function boardFor(event: KeyboardEvent): HTMLElement | undefined {
  // A key inside a game is that game's, and a key inside a dialog is not for the page behind it.
  const within = pathOf(event).find((element) => element.matches('.hangman,dialog,[role$=dialog]'))
  if (within?.matches('.hangman')) return undefined
  return boards.find(
    (board) =>
      board.ownerDocument === event.currentTarget &&
      board.checkVisibility?.() !== false &&
      within?.contains(board) !== false,
  )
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
    const listener = (event: KeyboardEvent) => boardFor(event) === board && onKey(event)
    board.ownerDocument.addEventListener('keydown', listener)
    return () => board.ownerDocument.removeEventListener('keydown', listener)
  }, [ref, enabled, onKey])
}
