import { forwardRef } from 'react'
import { useBoard, useBoardGame } from '../part/board-context.js'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { Hearts } from './hearts.js'

/** The props of {@link Score}. If any count is given, those that are left out are not shown. */
export interface ScoreProps extends PartProps {
  /** The rounds won. */
  wins?: number
  /** The rounds lost. */
  losses?: number
  /** The lives left in this round. */
  lives?: number
}

const COUNTS = ['wins', 'losses', 'lives'] as const

/** Shows the wins, losses and lives. Without these props, it uses the surrounding Board's game. */
export const Score = forwardRef<HTMLDivElement, ScoreProps>(function Score(props, ref) {
  const [{ label, labelsIn }, { wins, losses, lives, ...rest }] = useLanguage(props)
  const { maxWrong = 0 } = useBoard()
  const counts = useBoardGame(!COUNTS.some((name) => name in props)) ?? { wins, losses, lives }
  const shown = COUNTS.filter((name) => counts[name] !== undefined)

  return (
    <div {...labelsIn} {...rest} ref={ref} className={classes('hangman-score', rest)}>
      {shown.map((name, index) => (
        <span key={name} data-count={name}>
          {/* The spaces are for a page with no stylesheet. */}
          <span>{`${index > 0 ? ' ' : ''}${label(name)} `}</span>
          <b translate="no">{counts[name]}</b>
          {name === 'lives' && <Hearts lives={counts.lives!} maxWrong={Math.max(counts.lives!, maxWrong)} />}
        </span>
      ))}
    </div>
  )
})
