import { Balloons, Flower, Hangman, Snowman, type HangmanGame } from 'hangman-react'
import type { Values } from '../settings/settings.js'

const FIGURES = { gallows: undefined, snowman: Snowman, flower: Flower, balloons: Balloons }

export interface ViewProps {
  game: HangmanGame
  values: Values
  /** Messages about invalid settings. */
  faults: string[]
  isPlayful: boolean
}

/**
 * Renders the game, and messages about invalid settings. A failed word source is not such a message: the player gets
 * "Try again".
 */
export function View({ game, values, faults, isPlayful }: ViewProps) {
  const isFromSource = typeof values.words === 'function'
  const messages = faults.length === 0 && game.error && !isFromSource ? [game.error.message] : faults
  const isShown = faults.length === 0 && (messages.length === 0 || game.status !== 'idle')
  return (
    <>
      {messages.length > 0 && (
        <div role="alert" className="hangman-fault" lang="en" dir="ltr">
          {messages.map((message) => (
            <p key={message}>
              <code>{'<hangman-game>'}</code> <span>{message}</span>
            </p>
          ))}
        </div>
      )}
      {isShown && (
        <Hangman
          {...values}
          game={game}
          figure={FIGURES[values.figure ?? 'gallows']}
          className={isPlayful ? 'hangman-playful' : undefined}
        />
      )}
    </>
  )
}
