import { forwardRef } from 'react'
import { useBoard } from '../part/board-context.js'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { Hearts } from './hearts.js'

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
  const { maxWrong = 0 } = useBoard()
  const counts = { wins, losses, lives }
  const shown = (['wins', 'losses', 'lives'] as const).filter((name) => counts[name] !== undefined)

  return (
    <div {...labelsIn} {...rest} ref={ref} className={classes('hangman-score', rest)}>
      {shown.map((name, index) => (
        <span key={name} data-count={name}>
          {/* The spaces are for a page with no stylesheet. */}
          <span>{`${index > 0 ? ' ' : ''}${label(name)} `}</span>
          <b translate="no">{counts[name]}</b>
          {name === 'lives' && lives !== undefined && <Hearts lives={lives} maxWrong={Math.max(lives, maxWrong)} />}
        </span>
      ))}
    </div>
  )
})
