import type { HangmanView } from 'hangman-core'
import type { HangmanGame } from 'hangman-react'
import { useState } from 'react'
import { Icon } from '../../../controls/icon.js'
import { useMessages } from '../../../language/messages.js'
import { Review } from './review.js'

interface CoachProps {
  game: HangmanView & Pick<HangmanGame, 'state'>
  /** Whether the advice is shown. */
  advising: boolean
  setAdvising: (advising: boolean) => void
}

/**
 * The coach's button, for a game's row of actions. In a round it shows or hides the advice, and after one it opens
 * the review. The solver is not loaded until it is pressed.
 */
export function Coach({ game, advising, setAdvising }: CoachProps) {
  const t = useMessages('site')
  const [reviewed, setReviewed] = useState<number>()
  const over = Boolean(game.answer)
  const guessed = game.moves.some(({ type }) => type === 'guess')

  return (
    <>
      {(!over || guessed) && (
        <button
          type="button"
          className="button"
          aria-expanded={over ? undefined : advising}
          aria-haspopup={over ? 'dialog' : undefined}
          onClick={() => (over ? setReviewed(game.dealt) : setAdvising(!advising))}
        >
          <Icon name={over ? 'chart' : 'coach'} />
          {t(over ? 'review' : 'coach')}
        </button>
      )}
      {over && reviewed === game.dealt && <Review state={game.state} onClose={() => setReviewed(undefined)} />}
    </>
  )
}
