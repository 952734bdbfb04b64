import type { HangmanView } from 'hangman-core'
import { forwardRef } from 'react'
import type { HangmanGame } from '../game/types.js'
import { Button } from '../part/button.js'
import { usePart } from '../part/use-part.js'
import type { PartProps } from '../part/props.js'
import { SolveField } from './solve-field.js'

/** The props of {@link Controls}. */
export interface ControlsProps extends PartProps {
  /** Any view, with the actions to offer. An action that is left out has no button. */
  game: HangmanView &
    Partial<Pick<HangmanGame, 'solve' | 'reveal' | 'surrender' | 'restart' | 'loading' | 'error' | 'finished'>> & {
      newWord?: () => void
    }
  /** Offers a field to guess the whole word. */
  allowSolve?: boolean
  /** Offers to buy a letter for a life. */
  allowReveal?: boolean
}

/** "Give up" in play, the result and "New word" after it, and "Try again" after an error. */
export const Controls = /* @__PURE__ */ forwardRef<HTMLDivElement, ControlsProps>(function Controls(props, ref) {
  const [language, { game, allowSolve, allowReveal, ...rest }] = usePart('hangman-controls', props)
  const { status, loading, error, solve, reveal } = game
  const { label } = language
  const disabled = status !== 'playing' || loading
  const result = (status === 'won' || status === 'lost') && status
  const [name, action] = error
    ? (['tryAgain', game.newWord] as const)
    : game.finished
      ? (['playAgain', game.restart] as const)
      : result
        ? (['newWord', game.newWord] as const)
        : (['giveUp', game.surrender] as const)

  return (
    <div {...rest} ref={ref}>
      {error ? (
        <div key="error" className="hangman-result" role="alert">
          {label('error')}{' '}
          <small lang="en" dir="auto">
            {error.message}
          </small>
        </div>
      ) : result && !loading ? (
        <div className="hangman-result" data-result={result}>
          <span aria-hidden>{result === 'won' ? '✓' : '✗'}</span>
          {label(result)}
        </div>
      ) : (
        <div className="hangman-result">{loading && label('loading')}</div>
      )}
      {allowSolve && solve && <SolveField {...language} disabled={disabled} solve={solve} />}
      <div className="hangman-actions">
        {allowReveal && reveal && (
          <Button disabled={disabled || game.lives < 2} onClick={reveal}>
            {label('reveal')}
          </Button>
        )}
        {/* One element for every step, so that the focus stays on it. */}
        {action && (
          <Button
            {...(name === 'giveUp' ? { disabled } : { disabled: loading, 'data-primary': true })}
            onClick={action}
          >
            {label(name)}
          </Button>
        )}
      </div>
    </div>
  )
})
