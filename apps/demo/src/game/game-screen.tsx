import {
  Controls,
  Gallows,
  Hint,
  Keyboard,
  MaskedWord,
  Score,
  type BoardProps,
  type ControlsProps,
} from 'hangman-react'
import type { ReactNode } from 'react'
import { useSettings, type Settings } from '../storage/settings.js'
import { FIGURES } from './figures.js'
import { Stage } from './stage.js'

interface GameScreenProps extends Partial<Pick<Settings, 'figure' | 'hints'>>, Pick<ControlsProps, 'confirmGiveUp'> {
  /** What `useHangman` returns, or any view with its actions. */
  game: BoardProps['game'] & ControlsProps['game']
  /** Takes the place of the wins, losses and lives. */
  score?: ReactNode
  className?: string
  /** More buttons, beside the controls. */
  children?: ReactNode
}

/** A whole game, composed from the library's parts. What is not given follows the settings. */
export function GameScreen({ game, figure, hints, score, confirmGiveUp, className, children }: GameScreenProps) {
  const settings = useSettings()
  return (
    <Stage game={game} className={className}>
      <div className="stage-score">{score ?? <Score wins={game.wins} losses={game.losses} lives={game.lives} />}</div>
      <Gallows
        wrong={game.wrong}
        maxWrong={game.maxWrong}
        status={game.status}
        figure={FIGURES[figure ?? settings.figure]}
      />
      <Hint hint={game.hint} category={game.category} clue={game.clue} showHint={hints ?? settings.hints} />
      <MaskedWord slots={game.slots} />
      <Keyboard keys={game.keys} onGuess={game.guess} disabled={game.status !== 'playing'} layout={settings.layout} />
      <div className="stage-actions">
        {children}
        <Controls game={game} confirmGiveUp={confirmGiveUp} />
      </div>
    </Stage>
  )
}
