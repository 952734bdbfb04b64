import { forwardRef, useContext } from 'react'
import { Button } from '../part/button.js'
import { BoardContext, useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { useRoundState } from '../part/use-round-state.js'

/** The props of {@link Hint}. */
export interface HintProps extends PartProps {
  /** The clue. One emoji is a picture clue. */
  hint?: string | undefined
  /** What kind of thing the word is. It is shown whatever `showHint` says. */
  category?: string | undefined
  /** When the hint is shown; `'always'` unless given. */
  showHint?: 'always' | 'on-request' | 'never'
}

const ONE_EMOJI =
  /^\s*(?:\p{RI}{2}|[\d#*]\ufe0f?\u20e3|\p{ExtPict}(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})*)\s*$/u

/** The category and the hint. It keeps its room when there are none, so that nothing jumps. */
export const Hint = forwardRef<HTMLDivElement, HintProps>(function Hint(props, ref) {
  const [{ label, labelsIn }, { hint, category, showHint = 'always', ...rest }] = useLanguage(props)
  const [asked, setAsked] = useRoundState(false, `${useContext(BoardContext).round}:${hint}`)
  const onRequest = showHint === 'on-request'
  const shown = onRequest ? asked && hint : showHint !== 'never' && hint
  const isPicture = !!shown && ONE_EMOJI.test(shown)

  return (
    <div {...labelsIn} {...rest} ref={ref} className={classes('hangman-hint', rest)}>
      {category && (
        <span className="hangman-category" dir="auto" aria-hidden={isPicture || undefined}>
          {category}
        </span>
      )}{' '}
      {hint && onRequest && (
        <Button aria-expanded={asked} onPress={() => setAsked(!asked)}>
          {label('showHint')}
        </Button>
      )}{' '}
      <span className="hangman-clue" dir="auto" aria-live={onRequest ? 'polite' : undefined}>
        {isPicture ? (
          // The emoji's own spoken name would be the answer.
          <span className="hangman-picture" role="img" aria-label={category || label('picture')}>
            <span aria-hidden>{shown}</span>
          </span>
        ) : (
          shown
        )}
      </span>
    </div>
  )
})
