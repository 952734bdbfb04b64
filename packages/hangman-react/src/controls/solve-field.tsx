import { Button } from '../part/button.js'
import type { Language } from '../part/language.js'
import { useRoundState } from '../part/use-round-state.js'

/** Safari ends a composition before the Enter that confirms it, and marks that key only by this code. */
const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229

interface SolveFieldProps {
  language: Language
  round: string
  disabled: boolean
  onSolve: (word: string) => void
}

/** A field for the whole word. It is no form, since the game may stand inside one. */
export function SolveField({ language: { label, lettersIn }, round, disabled, onSolve }: SolveFieldProps) {
  const [text, setText] = useRoundState('', round)

  function submit() {
    if (disabled) return
    onSolve(text)
    setText('')
  }

  return (
    <div className="hangman-solve">
      <input
        {...lettersIn}
        aria-label={label('solveField')}
        placeholder={label('solveField')}
        value={text}
        readOnly={disabled}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        // As text, since Preact leaves out an attribute that is false.
        spellCheck="false"
        enterKeyHint="go"
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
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
