import type { HangmanView } from 'hangman-core'
import { forwardRef } from 'react'
import type { HangmanGame } from '../game/types.js'
import type { Labels } from '../locale.js'
import { Button } from '../part/button.js'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { roundOf } from '../part/use-round-state.js'
import { Result } from './result.js'
import { SolveField } from './solve-field.js'

/** The props of {@link Controls}. */
export interface ControlsProps extends PartProps {
  /** Any view, with the actions to offer. An action that is left out has no button. */
  game: HangmanView &
    Partial<
      Pick<HangmanGame, 'solve' | 'reveal' | 'surrender' | 'restart' | 'loading' | 'error' | 'finished' | 'roundId'>
    > & {
      newWord?: () => void
    }
  /** Offers a field to guess the whole word. */
  allowSolve?: boolean
  /** Offers to buy a letter for a life. */
  allowReveal?: boolean
}

function mainAction(game: ControlsProps['game']): [keyof Labels, (() => void) | undefined] {
  if (game.error) return ['tryAgain', game.newWord]
  if (game.finished) return ['playAgain', game.restart]
  return game.status === 'won' || game.status === 'lost' ? ['newWord', game.newWord] : ['giveUp', game.surrender]
}

/** "Give up" in play, the result and "New word" after it, and "Try again" after an error. */
export const Controls = forwardRef<HTMLDivElement, ControlsProps>(function Controls(props, ref) {
  const [language, { game, allowSolve, allowReveal, ...rest }] = useLanguage(props)
  const { status, loading, error, solve, reveal } = game
  const inPlay = status === 'playing' && !loading
  const [name, action] = mainAction(game)

  return (
    <div {...language.labelsIn} {...rest} ref={ref} className={classes('hangman-controls', rest)}>
      <Result language={language} status={status} loading={loading} error={error} />
      {allowSolve && solve && (
        <SolveField language={language} round={roundOf(game)} disabled={!inPlay} onSolve={solve} />
      )}
      <div className="hangman-actions">
        {allowReveal && reveal && (
          <Button disabled={!inPlay || game.lives < 2} onPress={reveal}>
            {language.label('reveal')}
          </Button>
        )}
        {/* One element for every step, so that the focus stays on it. */}
        {action && (
          <Button
            data-primary={name !== 'giveUp' || undefined}
            disabled={name === 'giveUp' ? !inPlay : loading}
            onPress={action}
          >
            {language.label(name)}
          </Button>
        )}
      </div>
    </div>
  )
})
