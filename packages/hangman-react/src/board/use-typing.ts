import type { Alphabet } from 'hangman-core'
import { useRef, type RefObject } from 'react'
import { useBeforePaint } from '../part/use-before-paint.js'
import { afterStroke } from './keystrokes.js'
import { isTakenElsewhere, pathOf, typesLetter } from './typed-letter.js'
import { usePageKeys } from './use-page-keys.js'

/** A board, or a part of one that stands in a portal. */
const GAME = '.hangman,.hangman-keyboard,.hangman-controls,.hangman-hint'
/** Where Enter has no job of its own once a round is over. */
const TYPING_PLACE = 'body,main,.hangman,.hangman-keyboard,[data-letter],.hangman-solve>input'
const NEXT_BUTTON = ':is(.hangman-actions,.hangman-word) [data-next]:not([aria-disabled])'
/** An Enter that comes sooner belongs to the typing, and would skip the result unread. */
const RESULT_MS = 800

const isInGame = (event: Event) => pathOf(event).some((element) => element.matches(GAME))

interface TypingOptions {
  captureKeys: 'focus' | 'page' | 'off'
  alphabet: Alphabet
  isPlaying: boolean
  /** Left out while no letter can be played. */
  guess: ((letter: string) => void) | undefined
}

/** Turns physical keys into guesses. It returns the board's handler, which says whether it used the key. */
export function useTyping(
  root: RefObject<HTMLElement | null>,
  { captureKeys, alphabet, isPlaying, guess }: TypingOptions,
): (event: KeyboardEvent) => boolean {
  /** Where letters were just typed. */
  const typedAt = useRef<Element>(undefined)
  const waiting = useRef('')
  const stoppedAt = useRef(0)
  useBeforePaint(() => {
    stoppedAt.current = Date.now()
  }, [isPlaying])

  /** Enter presses "New word" or "Start". It looks for the button, so a game that offers none deals nothing. */
  function goOn(event: KeyboardEvent): boolean {
    if (event.key !== 'Enter' || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return false
    if (Date.now() - stoppedAt.current < RESULT_MS || !pathOf(event)[0]?.matches(TYPING_PLACE)) return false
    const button = root.current?.querySelector<HTMLElement>(NEXT_BUTTON)
    if (!button) return false
    event.preventDefault()
    event.stopImmediatePropagation()
    typedAt.current = undefined
    button.click()
    return true
  }

  function onKey(event: KeyboardEvent): boolean {
    if (event.defaultPrevented) return false
    if (goOn(event)) return true
    const [target] = pathOf(event)
    const isLetter = typesLetter(event)
    if (!isLetter && event.key !== 'Shift') waiting.current = ''
    if (isLetter) {
      typedAt.current = target
      if (!guess) return false
      // Else Firefox may start a search of the page, and the host may take the letter as a shortcut.
      event.preventDefault()
      event.stopImmediatePropagation()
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
    return isLetter
  }
  usePageKeys(root, captureKeys === 'page', onKey)

  return (event) => {
    if (captureKeys === 'off' || !root.current) return false
    if (pathOf(event)[0]?.matches('.hangman-solve>input')) return goOn(event)
    // React also hands on the keys of a child's portal, such as a popover.
    const isOnBoard = event.target === root.current
    return (isOnBoard || (isInGame(event) && !isTakenElsewhere(event, root.current))) && onKey(event)
  }
}
