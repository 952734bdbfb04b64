import { useState, useSyncExternalStore } from 'react'
import type { HangmanGame } from '../game/types.js'
import { useFromBoard } from '../part/board-context.js'
import { forwardPart } from '../part/forward-part.js'
import { Icon } from '../part/icon.js'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { roundOf, useRoundState } from '../part/use-round-state.js'

/** The props of {@link Timer}. */
export interface TimerProps extends PartProps {
  /** The game, or any view with `getTimeLeft`. */
  game: Pick<HangmanGame, 'status' | 'dealt'> &
    Partial<Pick<HangmanGame, 'getTimeLeft' | 'locale' | 'paused' | 'roundId'>>
}

/** The warning comes this many seconds before the end, or for the last third of a shorter time. */
const WARNING_SECONDS = 10
const POLL_MS = 200

function subscribeToTicks(look: () => void): () => void {
  const timer = setInterval(look, POLL_MS)
  return () => clearInterval(timer)
}

const never = () => () => {}

/** The seconds left, rounded up. Only the Timer re-renders as they change. */
function useSecondsLeft({ getTimeLeft, status, paused }: TimerProps['game']): number | undefined {
  const read = () => {
    const left = getTimeLeft?.()
    return left === undefined ? undefined : Math.ceil(left / 1000)
  }
  const isTicking = status === 'playing' && !paused && read() !== undefined
  return useSyncExternalStore(isTicking ? subscribeToTicks : never, read, read)
}

/** Shows the time left for the word, or nothing without a time limit. It warns screen readers once, near the end. */
export const Timer = forwardPart<HTMLDivElement, TimerProps, 'game'>(function Timer(props, ref) {
  const game = useFromBoard<TimerProps['game']>('game', props.game, (fromBoard) => fromBoard)
  const [{ label, labelsIn }, { game: _, ...rest }] = useLanguage(props, game)
  const seconds = useSecondsLeft(game)
  const [longest, setLongest] = useState(0)
  const [warnedAt, setWarnedAt] = useRoundState<number | undefined>(undefined, roundOf(game))
  if (seconds === undefined) return null

  if (seconds > longest) setLongest(seconds)
  const isLow = game.status === 'playing' && seconds <= Math.min(WARNING_SECONDS, Math.ceil(longest / 3))
  if (isLow && warnedAt === undefined) setWarnedAt(seconds)

  return (
    <div data-low={isLow || undefined} {...labelsIn} {...rest} ref={ref} className={classes('hangman-timer', rest)}>
      <Icon name="clock" />
      <span role="timer" aria-label={label('timeLeft')} dir="ltr" translate="no">
        {`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`}
      </span>
      <span aria-live="polite" className="hangman-announcer">
        {warnedAt === undefined ? '' : label('timeWarning', { seconds: warnedAt })}
      </span>
    </div>
  )
})
