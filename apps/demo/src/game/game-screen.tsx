import {
  Controls,
  Gallows,
  Hint,
  Keyboard,
  MaskedWord,
  Score,
  Speak,
  Timer,
  type BoardProps,
  type HangmanProps,
  type HintProps,
} from 'hangman-react'
import type { ReactNode } from 'react'
import { useSettings, type Settings } from '../storage/settings.js'
import { FIGURES } from './figures.js'
import { Stage } from './stage.js'

/** How a game is shown, and the aids that it offers. */
interface Look
  extends
    Pick<Settings, 'figure'>,
    Pick<HangmanProps, 'showHint' | 'speak' | 'sounds' | 'allowSolve' | 'confirmGiveUp' | 'waitForStart'> {}

interface GameScreenProps {
  /** What `useHangman` returns, or any view with its actions. */
  game: BoardProps['game']
  /** Takes the place of the settings' look, name by name. */
  look?: Partial<Look>
  /** For a page that knows the hint's language, and saves whether it was opened. */
  hint?: Pick<HintProps, 'hintLang' | 'defaultOpen' | 'onOpen'>
  /** Takes the place of the wins, losses and lives. */
  score?: ReactNode
  /** Shares the drawing's place. */
  beside?: ReactNode
  className?: string
  /** More buttons, beside the controls. */
  children?: ReactNode
}

/** A whole game, composed from the library's parts. What is not given follows the settings. */
export function GameScreen({ game, look, hint, score, beside, className, children }: GameScreenProps) {
  const settings = useSettings()
  const { figure, showHint, speak, sounds, allowSolve, confirmGiveUp, waitForStart }: Look = {
    figure: settings.figure,
    showHint: settings.hints,
    speak: settings.speech ? 'after' : undefined,
    sounds: settings.sounds,
    // After a round, the field would take the room of the way on.
    allowSolve: settings.solve && !game.answer,
    ...look,
  }
  return (
    <Stage game={game} sounds={sounds} waitForStart={waitForStart} className={className}>
      <div className="stage-score">
        {score ?? <Score />}
        <Timer />
      </div>
      <Gallows figure={FIGURES[figure]} />
      {beside}
      <div className="stage-hint">
        <Hint showHint={showHint} {...hint} />
        {speak && <Speak when={speak} />}
      </div>
      <MaskedWord />
      <Keyboard layout={settings.layout} />
      <div className="stage-actions">
        {children}
        <Controls allowSolve={allowSolve} confirmGiveUp={confirmGiveUp} />
      </div>
    </Stage>
  )
}
