import type { Alphabet } from 'hangman-core'
import { useRef, type RefObject } from 'react'
import { afterStroke } from './keystrokes.js'
import { isTakenElsewhere, pathOf, typesLetter } from './typed-letter.js'
import { markSeen, usePageKeys } from './use-page-keys.js'

/** A board, or a part of one that stands in a portal. */
const GAME = '.hangman,.hangman-keyboard,.hangman-controls,.hangman-hint'

const isInGame = (event: Event) => pathOf(event).some((element) => element.matches(GAME))

/**
 * Turns physical keys into guesses, and gives the board's handler for them.
 *
 * @param guess - Left out while no letter can be played.
 */
export function useTyping(
  root: RefObject<HTMLElement | null>,
  captureKeys: 'focus' | 'page' | 'off',
  alphabet: Alphabet,
  guess: ((letter: string) => void) | undefined,
): (event: KeyboardEvent) => void {
  /** Where letters were just typed. */
  const typedAt = useRef<Element>(undefined)
  const waiting = useRef('')

  function onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented) return
    const [target] = pathOf(event)
    const isLetter = typesLetter(event)
    if (!isLetter && event.key !== 'Shift') waiting.current = ''
    if (isLetter) {
      typedAt.current = target
      if (!guess) return
      // Else Firefox may start a search of the page.
      event.preventDefault()
      const typed = afterStroke(waiting.current, event, alphabet)
      waiting.current = typed.waiting
      if (typed.letter) guess(typed.letter)
    } else if (event.key === ' ' || event.key === 'Enter') {
      // After a letter these are typing too, and must not press the button that has the focus, or scroll the page.
      if (typedAt.current === target && (isInGame(event) || target?.localName === 'body')) event.preventDefault()
      // So that a second Enter does press it.
      if (event.key === 'Enter') typedAt.current = undefined
    } else if (/^(Tab|Arrow|Home|End|Escape)/.test(event.key)) {
      typedAt.current = undefined
    }
  }
  usePageKeys(root, captureKeys === 'page', onKey)

  return (event) => {
    markSeen(event)
    if (captureKeys === 'off' || !root.current) return
    // React also hands on the keys of a child's portal, such as a popover.
    const isOnBoard = event.target === root.current
    if (isOnBoard || (isInGame(event) && !isTakenElsewhere(event, root.current))) onKey(event)
  }
}
