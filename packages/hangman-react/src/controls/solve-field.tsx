import { Button } from '../part/button.js'
import type { Language } from '../part/use-part.js'
import { useRoundState } from '../part/use-round-state.js'

interface SolveFieldProps extends Language {
  disabled?: boolean
  solve: (word: string) => void
}

/** A field for the whole word. It is no form, since the game may stand inside one. */
export function SolveField({ label, lettersIn, dealt, disabled, solve }: SolveFieldProps) {
  const [text, setText] = useRoundState('', dealt)
  const submit = () => {
    if (!disabled) solve(text)
    setText('')
  }

  return (
    <div className="hangman-solve">
      <input
        {...lettersIn}
        aria-label={label('solveField')}
        placeholder={label('solveField')}
        value={text}
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
          event.preventDefault()
          submit()
        }}
      />
      <Button disabled={disabled} onClick={submit}>
        {label('solve')}
      </Button>
    </div>
  )
}
