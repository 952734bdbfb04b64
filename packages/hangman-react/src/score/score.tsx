import { forwardRef } from 'react'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'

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
export const Score = forwardRef<HTMLDivElement, ScoreProps>(function Score(props, ref) {
  const [{ label, labelsIn }, { wins, losses, lives, ...rest }] = useLanguage(props)
  const counts = { wins, losses, lives }

  return (
    <div {...labelsIn} {...rest} ref={ref} className={classes('hangman-score', rest)}>
      {(['wins', 'losses', 'lives'] as const).map(
        (name) =>
          counts[name] !== undefined && (
            <span key={name} data-count={name}>
              {label(name)} <b>{counts[name]}</b>{' '}
            </span>
          ),
      )}
    </div>
  )
})
