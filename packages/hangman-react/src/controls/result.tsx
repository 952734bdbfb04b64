import type { HangmanError } from 'hangman-core'
import type { Labels } from '../locale.js'
import type { Language } from '../part/language.js'
import { Mark, outcomeOf } from '../part/outcome.js'
import type { ControlsProps } from './controls-props.js'

interface ResultProps {
  game: ControlsProps['game']
  language: Language
}

/** The refusals of a room that a player can act on. */
const ROOM_ERRORS: Partial<Record<string, keyof Labels>> = {
  'room-not-found': 'roomNotFound',
  'room-locked': 'roomClosed',
  'room-full': 'roomClosed',
  'room-ended': 'gameEnded',
  'not-in-room': 'notInRoom',
  'login-required': 'loginRequired',
}

// Each text is the only child of its element. A browser that translates the page replaces text nodes, and React
// throws when it moves or removes one that is gone.

/** One line on how things stand: the end of the round, a pause, a word on its way, or that there is none. */
export function Result({ game, language: { label, labels, locale } }: ResultProps) {
  const { status, loading, paused, error } = game
  if (error) {
    // A host that has worded only `error` keeps its wording.
    const inRound = labels?.errorInRound ?? (labels?.error ? undefined : locale?.labels?.errorInRound)
    // The cause is for the developer, in English, and stays in `error`.
    return (
      <div key="error" role="alert" className="hangman-result hangman-error">
        {(status === 'playing' && inRound) || label(ROOM_ERRORS[(error as HangmanError).code] ?? 'error')}
      </div>
    )
  }
  const result = !loading && (status === 'won' || status === 'lost') ? status : undefined
  let text = paused ? label('paused') : ''
  if (loading) text = label('loading')
  if (result) text = label(outcomeOf(game))
  return (
    <div className="hangman-result" data-result={result}>
      {result && <Mark won={result === 'won'} />}
      {text && <span>{text}</span>}
    </div>
  )
}
