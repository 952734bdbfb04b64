import { forwardRef } from 'react'
import { usePart } from '../part/use-part.js'
import type { PartProps } from '../part/props.js'

/** The props of {@link Score}. A count that is left out is not shown. */
export interface ScoreProps extends PartProps {
  /** The rounds won. */
  wins?: number
  /** The rounds lost. */
  losses?: number
  /** The lives left in this round. */
  lives?: number
}

/** The wins, losses and lives. */
export const Score = /* @__PURE__ */ forwardRef<HTMLDivElement, ScoreProps>(function Score(props, ref) {
  const [{ label }, { wins, losses, lives, ...rest }] = usePart('hangman-score', props)
  const counts = { wins, losses, lives }

  return (
    <div {...rest} ref={ref}>
      {(['wins', 'losses', 'lives'] as const).map(
        (name) =>
          counts[name] !== undefined && (
            <span key={name}>
              {label(name)} <b>{counts[name]}</b>{' '}
            </span>
          ),
      )}
    </div>
  )
})
