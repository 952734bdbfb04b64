import type { HangmanView, Word } from 'hangman-core'
import type { RemoteSnapshot } from 'hangman-core/remote'
import { createContext, useContext } from 'react'
import type { HangmanGame } from '../game/types.js'
import type { Components } from './components.js'

/** What a screen reader should say of the category and the clues that are on screen. */
export interface SpokenClue {
  text: string
  lang: string | undefined
}

/** What a Board tells its parts besides the language. A move in mid-round changes none of it, so it renders none of them. */
export interface BoardFacts {
  /** Tells one round from the next. There is none before the first word. */
  round?: string
  maxWrong?: number
  /** The word in play. A bare view, as from a server, has none. */
  current?: Word
  answer?: Word
  /** Whether the game is paused or the Board is disabled, so that no control acts. */
  isOff?: boolean
  loading?: boolean
  /** Whether `waitForStart` hides the word and its clues. */
  isHidden?: boolean
  /** Given while the Board waits for its "Start" button. */
  start?: () => void
  components?: Components
  /** The id of the element that describes the round to a screen reader. */
  descriptionId?: string
  setClue?: (clue: SpokenClue | undefined) => void
}

export const BoardContext = createContext<BoardFacts>({})

/** The facts of the Board around a part. A part that stands alone has none. */
export const useBoard = (): BoardFacts => useContext(BoardContext)

/** A Board's `game`: a view, with whatever else of a whole game it has. */
export type BoardGame = HangmanView & Partial<HangmanGame> & Partial<Omit<RemoteSnapshot, keyof HangmanGame>>

export const GameContext = createContext<BoardGame | undefined>(undefined)
const NoGameContext = createContext<undefined>(undefined)

/** The Board's game, for a part that was given no data. Any other part does not subscribe, so a move does not render it. */
export function useBoardGame(isNeeded: boolean): BoardGame | undefined {
  return useContext(isNeeded ? GameContext : (NoGameContext as typeof GameContext))
}

/** A part's own value for a prop, or else what it reads from the Board's game. */
export function useFromBoard<Value>(prop: string, given: Value | undefined, read: (game: BoardGame) => Value): Value {
  const game = useBoardGame(given === undefined)
  if (given !== undefined) return given
  if (!game)
    throw new Error(`hangman: This part has no \`${prop}\`. Give it that prop, or put it in a <Board game={game}>.`)
  return read(game)
}
