import type { HangmanView } from 'hangman-core'
import { useRef, type KeyboardEvent as ReactKeyboardEvent } from 'react'
import { Button } from '../part/button.js'
import { keyFor } from '../part/key-for.js'
import type { Language } from '../part/language.js'
import { roundOf, useRoundState } from '../part/use-round-state.js'

/** Safari ends a composition before the Enter that confirms it, and marks that key only by this code. */
const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229

/** Stops typed text from reaching the app's single-key shortcuts, which cannot detect a field inside a shadow root. */
function keepTyping(event: ReactKeyboardEvent): void {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey)
  if (isShortcut || !/^.\p{M}*$/u.test(event.key)) return
  event.stopPropagation()
  event.nativeEvent.stopImmediatePropagation()
}

interface SolveFieldProps {
  language: Language
  game: HangmanView
  disabled: boolean
  onSolve: (word: string) => void
}

/** The field for guessing the whole word. It is not a `<form>`, because the game may be inside one. */
export function SolveField({ language: { label, lettersIn }, game, disabled, onSolve }: SolveFieldProps) {
  const [text, setText] = useRoundState('', roundOf(game))
  const field = useRef<HTMLInputElement>(null)

  function submit() {
    if (disabled) return
    setText('')
    const key = game.slots.filter(({ state }) => state !== 'given').length > 1 && keyFor(text.trim(), game)
    if (!key) return onSolve(text)
    // The player probably meant to guess this letter, so focus its key.
    const keys = field.current?.closest('.hangman')?.querySelectorAll<HTMLElement>('[data-letter]') ?? []
    ;[...keys].find(({ dataset }) => dataset.letter === key.letter)?.focus()
  }

  return (
    <div className="hangman-solve">
      <input
        {...lettersIn}
        ref={field}
        aria-label={label('solveField')}
        placeholder={label('solveField')}
        value={text}
        readOnly={disabled}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        // Use a string, because Preact omits an attribute whose value is false.
        spellCheck="false"
        enterKeyHint="go"
        onChange={(event) => setText(event.target.value)}
        onKeyPress={keepTyping}
        onKeyUp={keepTyping}
        onKeyDown={(event) => {
          keepTyping(event)
          if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return
          event.preventDefault()
          submit()
        }}
      />
      <Button disabled={disabled} onPress={submit}>
        {label('solve')}
      </Button>
    </div>
  )
}
