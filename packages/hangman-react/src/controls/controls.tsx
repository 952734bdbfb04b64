import { useState } from 'react'
import type { Labels } from '../locale.js'
import { useBoard, useFromBoard, type BoardGame } from '../part/board-context.js'
import { Button } from '../part/button.js'
import { forwardPart } from '../part/forward-part.js'
import { useLanguage } from '../part/language.js'
import { classes } from '../part/props.js'
import { moveFocusThen } from '../part/move-focus.js'
import { roundOf } from '../part/use-round-state.js'
import type { ControlsProps } from './controls-props.js'
import { GiveUp } from './give-up.js'
import { Result } from './result.js'
import { RoomStatus } from './room-status.js'
import { SolveField } from './solve-field.js'

const hasBegun = ({ status, moves }: ControlsProps['game']) => status === 'playing' && moves.length > 0

/**
 * The button that continues the game, if there is one. It has no action if someone else, such as a room's host,
 * continues it.
 */
function nextStep(game: BoardGame): { name: keyof Labels; action?: () => void } | undefined {
  if (hasBegun(game)) return undefined
  if (game.error) return { name: 'tryAgain', action: game.newWord }
  if (game.finished) return { name: 'playAgain', action: game.restart }
  if (game.mode === 'race' || game.mode === 'turns') return game.status === 'playing' ? undefined : { name: 'newWord' }
  return game.status === 'won' || game.status === 'lost' ? { name: 'newWord', action: game.newWord } : undefined
}

/**
 * The game's buttons: "Give up" during a round, the result and "New word" after it, and "Try again" after an error. A
 * double click is harmless, because "Give up" never takes another button's position or focus.
 */
export const Controls = forwardPart<HTMLDivElement, ControlsProps, 'game'>(function Controls(props, ref) {
  const game: BoardGame = useFromBoard<ControlsProps['game']>('game', props.game, (fromBoard) => fromBoard)
  const [language, { game: _, allowSolve, allowReveal, confirmGiveUp, ...rest }] = useLanguage(props)
  const { status, loading, paused } = game
  // A room has rules of its own: it may allow the whole word, and in turns no single player can give the word up.
  const solve = (game.allowSolve ?? allowSolve) && allowSolve !== false ? game.solve : undefined
  const surrender = game.mode === 'turns' ? undefined : game.surrender
  const reveal = allowReveal ? game.reveal : undefined
  const board = useBoard()
  const isOff = Boolean(status !== 'playing' || loading || paused || board.isOff || board.isHidden)
  const step = nextStep(game)
  const [dismissed, setDismissed] = useState<unknown>()
  const error = hasBegun(game) && game.error === dismissed ? undefined : game.error
  // After a move, `newWord` would count as giving up. So without `retry`, the button only dismisses the error.
  const retry = game.retry ?? (() => setDismissed(error))

  return (
    <div {...language.labelsIn} {...rest} ref={ref} className={classes('hangman-controls', rest)}>
      {(solve || reveal) && (
        <div className="hangman-aids">
          {solve && <SolveField language={language} game={game} disabled={isOff} onSolve={solve} />}
          {reveal && (
            <Button data-costly disabled={isOff || game.lives < 2} onPress={moveFocusThen(reveal)}>
              {language.label('reveal')}
            </Button>
          )}
        </div>
      )}
      <Result game={{ ...game, error }} language={language} />
      {game.connected !== undefined && <RoomStatus game={game} language={language} />}
      <div className="hangman-actions">
        {step?.action && (
          <Button
            key={step.name}
            data-primary
            data-next={step.name === 'newWord' || undefined}
            disabled={loading || paused}
            onPress={moveFocusThen(step.action)}
          >
            {language.label(step.name)}
          </Button>
        )}
        {error && hasBegun(game) && (
          <Button data-primary onPress={moveFocusThen(retry)}>
            {language.label('tryAgain')}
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
