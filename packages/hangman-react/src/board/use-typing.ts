import type { Alphabet } from 'hangman-core'
import { useRef, type RefObject } from 'react'
import { useBeforePaint } from '../part/use-before-paint.js'
import { afterStroke } from './keystrokes.js'
import { isTakenElsewhere, pathOf, typesLetter } from './typed-letter.js'
import { usePageKeys } from './use-page-keys.js'

/** Matches a board, or one of its parts rendered in a portal. */
const GAME = '.hangman,.hangman-keyboard,.hangman-controls,.hangman-hint'
/** Elements on which Enter has no other function once a round is over. */
const TYPING_PLACE = 'body,main,.hangman,.hangman-keyboard,[data-letter],.hangman-solve>input'
const NEXT_BUTTON = ':is(.hangman-actions,.hangman-word) [data-next]:not([aria-disabled])'
/** Ignore Enter for this long after a round ends, so that a player who is still typing sees the result. */
const RESULT_MS = 800

const isInGame = (event: Event) => pathOf(event).some((element) => element.matches(GAME))

interface TypingOptions {
  captureKeys: 'focus' | 'page' | 'off'
  alphabet: Alphabet
  isPlaying: boolean
  /** `undefined` while guessing is disabled. */
  guess: ((letter: string) => void) | undefined
}

/**
 * Turns physical key presses into guesses. Returns the board's keydown handler, which reports whether it used the key.
 */
export function useTyping(
  root: RefObject<HTMLElement | null>,
  { captureKeys, alphabet, isPlaying, guess }: TypingOptions,
): (event: KeyboardEvent) => boolean {
  /** The element that had the focus when the last letter was typed. */
  const typedAt = useRef<Element>(undefined)
  const waiting = useRef('')
  const stoppedAt = useRef(0)
  useBeforePaint(() => {
    stoppedAt.current = Date.now()
  }, [isPlaying])

  /** Enter clicks the "New word" or "Start" button. If the game shows no such button, Enter does nothing. */
  function pressNextButton(event: KeyboardEvent): boolean {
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
    if (pressNextButton(event)) return true
    const [target] = pathOf(event)
    const isLetter = typesLetter(event)
    if (!isLetter && event.key !== 'Shift') waiting.current = ''
    if (isLetter) {
      typedAt.current = target
      if (!guess) return false
      // Otherwise Firefox may start its quick find, and the app may treat the letter as a shortcut.
      event.preventDefault()
      event.stopImmediatePropagation()
      const typed = afterStroke(waiting.current, event, alphabet)
      waiting.current = typed.waiting
      if (typed.letter) guess(typed.letter)
    } else if (event.key === ' ' || event.key === 'Enter') {
      // Right after a letter, Space and Enter are part of the typing. They must not press the focused button or scroll
      // the page.
      if (typedAt.current === target) event.preventDefault()
      // Let a second Enter press the button. Outside the game, a second Space works too: a checkbox has no other key.
      const isOnPageControl = !isInGame(event) && target?.localName !== 'body'
      if (event.key === 'Enter' || isOnPageControl) typedAt.current = undefined
    } else if (/^(Tab|Arrow|Home|End|Escape)/.test(event.key)) {
      typedAt.current = undefined
    }
    return isLetter
  }
  usePageKeys(root, captureKeys === 'page', onKey)

  return (event) => {
    if (captureKeys === 'off' || !root.current) return false
    if (pathOf(event)[0]?.matches('.hangman-solve>input')) return pressNextButton(event)
    // React also bubbles key events from a child's portal, such as a popover.
    const isOnBoard = event.target === root.current
    return (isOnBoard || (isInGame(event) && !isTakenElsewhere(event, root.current))) && onKey(event)
  }
}
