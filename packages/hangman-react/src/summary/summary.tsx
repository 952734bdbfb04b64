import type { HangmanGame } from '../game/types.js'
import { useFromBoard } from '../part/board-context.js'
import { Button } from '../part/button.js'
import { forwardPart } from '../part/forward-part.js'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { moveFocusThen } from '../part/move-focus.js'
import { PassTable } from './pass-table.js'

/** The props of {@link Summary}. */
export interface SummaryProps extends PartProps {
  /** The game, or any object with `results`. Without `replayLost`, the replay button is not shown. */
  game: Pick<HangmanGame, 'results'> &
    Partial<Pick<HangmanGame, 'finished' | 'replayLost' | 'paused' | 'locale' | 'alphabet'>>
}

/**
 * Lists the result of each word so far. It renders nothing before the first result. When the game ends, it shows a
 * button to replay the lost words.
 */
export const Summary = forwardPart<HTMLDivElement, SummaryProps, 'game'>(function Summary(props, ref) {
  const game = useFromBoard<SummaryProps['game']>('game', props.game, (fromBoard) => ({ results: [], ...fromBoard }))
  const [language, { game: _, ...rest }] = useLanguage(props, game)
  const { results, finished, paused, replayLost } = game
  const passes = [...new Set(results.map(({ pass }) => pass))]
  const hasLost = results.some(({ pass, status }) => pass === passes.at(-1) && status === 'lost')
  if (results.length === 0) return null

  return (
    <div
      role="group"
      aria-label={language.label('summary')}
      {...language.labelsIn}
      {...rest}
      ref={ref}
      className={classes('hangman-summary', rest)}
    >
      {passes.map((pass) => (
        <PassTable
          key={pass}
          pass={pass}
          results={results.filter((result) => result.pass === pass)}
          language={language}
        />
      ))}
      {finished && hasLost && replayLost && (
        <Button data-primary disabled={paused} onPress={moveFocusThen(replayLost)}>
          {language.label('replayLost')}
        </Button>
      )}
    </div>
  )
})
