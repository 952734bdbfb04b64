import type { HangmanView } from 'hangman-core'
import { type ComponentType, type SVGAttributes } from 'react'
import type { FigureProps } from '../figures/figure.js'
import { StickFigure } from '../figures/stick-figure.js'
import { useFromBoard } from '../part/board-context.js'
import { forwardPart } from '../part/forward-part.js'
import { useLanguage, type LanguageProps } from '../part/language.js'
import { classes } from '../part/props.js'

/** The props of {@link Gallows}. */
export interface GallowsProps extends LanguageProps, Omit<SVGAttributes<SVGSVGElement>, 'children'> {
  /** The number of lives lost. */
  wrong: number
  /**
   * The number of lives at the start of the round.
   * @defaultValue `6`
   */
  maxWrong?: number
  /**
   * The status of the round, for a figure that reacts to it.
   * @defaultValue `'playing'`
   */
  status?: HangmanView['status']
  /** Replaces the whole drawing: `Snowman`, `Flower`, `Balloons`, or a component of your own. */
  figure?: ComponentType<FigureProps>
}

/** The drawing. Without `wrong`, it uses the surrounding Board's game. */
export const Gallows = forwardPart<SVGSVGElement, GallowsProps, 'wrong'>(function Gallows(props, ref) {
  const given: FigureProps | undefined =
    props.wrong === undefined ? undefined : { wrong: props.wrong, maxWrong: 6, status: 'playing' }
  const round = useFromBoard('wrong', given, (game) => game)
  const [language, ownProps] = useLanguage(props)
  const { wrong = round.wrong, maxWrong = round.maxWrong, status = round.status, ...others } = ownProps
  const { figure: Figure = StickFigure, ...rest } = others

  return (
    <svg
      role="img"
      aria-label={language.label('figure', { wrong, maxWrong })}
      lang={language.labelsIn.lang}
      viewBox="0 0 120 120"
      fill="none"
      stroke="currentColor"
      strokeWidth={3}
      strokeLinecap="round"
      strokeLinejoin="round"
      {...rest}
      ref={ref}
      className={classes('hangman-gallows', rest)}
    >
      <Figure wrong={wrong} maxWrong={maxWrong} status={status} />
    </svg>
  )
})
