import { forwardRef } from 'react'
import type { Labels } from '../locale.js'
import { Button } from '../part/button.js'
import { useLanguage } from '../part/language.js'
import { classes } from '../part/props.js'
import { steppingBack } from '../part/step-back.js'
import { roundOf } from '../part/use-round-state.js'
import type { ControlsProps } from './controls-props.js'
import { GiveUp } from './give-up.js'
import { Result } from './result.js'
import { SolveField } from './solve-field.js'

/** The way on, if the game is waiting for one. */
function nextStep(game: ControlsProps['game']): { name: keyof Labels; action?: () => void } | undefined {
  // In a round that has begun, trying again would give the word up.
  if (game.status === 'playing' && game.moves.length > 0) return undefined
  if (game.error) return { name: 'tryAgain', action: game.newWord }
  if (game.finished) return { name: 'playAgain', action: game.restart }
  return game.status === 'won' || game.status === 'lost' ? { name: 'newWord', action: game.newWord } : undefined
}

/**
 * "Give up" in play, the result and "New word" after it, and "Try again" after an error. "Give up" has a place of its
 * own, and no button hands its focus to another, so a second press costs nothing.
 */
export const Controls = forwardRef<HTMLDivElement, ControlsProps>(function Controls(props, ref) {
  const [language, { game, allowSolve, allowReveal, confirmGiveUp, ...rest }] = useLanguage(props)
  const { status, loading, paused, surrender } = game
  const solve = allowSolve ? game.solve : undefined
  const reveal = allowReveal ? game.reveal : undefined
  const isOff = Boolean(status !== 'playing' || loading || paused)
  const step = nextStep(game)

  return (
    <div {...language.labelsIn} {...rest} ref={ref} className={classes('hangman-controls', rest)}>
      {(solve || reveal) && (
        <div className="hangman-aids">
          {solve && <SolveField language={language} round={roundOf(game)} disabled={isOff} onSolve={solve} />}
          {reveal && (
            <Button data-costly disabled={isOff || game.lives < 2} onPress={steppingBack(reveal)}>
              {language.label('reveal')}
            </Button>
          )}
        </div>
      )}
      <Result game={game} language={language} />
      <div className="hangman-actions">
        {step?.action && (
          <Button key={step.name} data-primary disabled={loading || paused} onPress={steppingBack(step.action)}>
            {language.label(step.name)}
          </Button>
        )}
        {!step && surrender && (
          <GiveUp
            language={language}
            moment={`${roundOf(game)}:${game.moves.length}`}
            confirm={confirmGiveUp}
            disabled={isOff}
            onGiveUp={surrender}
          />
        )}
      </div>
    </div>
  )
})
