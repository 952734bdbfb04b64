import type { HangmanError } from 'hangman-core'
import type { Labels } from '../locale.js'
import type { Language } from '../part/language.js'
import { Mark, outcomeOf } from '../part/outcome.js'
import type { ControlsProps } from './controls-props.js'

interface ResultProps {
  game: ControlsProps['game']
  language: Language
}

/** The labels for room errors that a player can do something about. */
const ROOM_ERRORS: Partial<Record<string, keyof Labels>> = {
  'room-not-found': 'roomNotFound',
  'room-locked': 'roomClosed',
  'room-full': 'roomClosed',
  'too-many-attempts': 'roomClosed',
  'room-ended': 'gameEnded',
  'not-in-room': 'notInRoom',
  'login-required': 'loginRequired',
}

// Each text is the only child of its element. A browser that translates the page replaces text nodes, and React
// throws when it moves or removes one that is gone.

/** A status line: the round's result, a pause, a loading word or an error. */
export function Result({ game, language: { label, labels, locale } }: ResultProps) {
  const { status, loading, paused, error } = game
  if (error) {
    // If the app overrides only the `error` label, use that label during a round too.
    const inRound = labels?.errorInRound ?? (labels?.error ? undefined : locale?.labels?.errorInRound)
    // Show only a label. The cause is in English, and is for the developer, who finds it in `game.error`.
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
