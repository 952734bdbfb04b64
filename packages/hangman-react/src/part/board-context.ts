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

/**
 * What a Board provides to its parts, besides the language. A move during a round changes none of it, so it causes no
 * re-render.
 */
export interface BoardContextValue {
  /** Identifies the round. It is `undefined` before the first word. */
  round?: string
  maxWrong?: number
  /** The current word. A plain view, such as one from a server, does not include it. */
  current?: Word
  answer?: Word
  /** Whether all controls are disabled, because the game is paused or the Board is disabled. */
  isOff?: boolean
  loading?: boolean
  /** Whether `waitForStart` hides the word and its clues. */
  isHidden?: boolean
  /** Starts the game. It is only set while the Board waits for "Start". */
  start?: () => void
  components?: Components
  /** The id of the element that describes the round to a screen reader. */
  descriptionId?: string
  setClue?: (clue: SpokenClue | undefined) => void
}

export const BoardContext = createContext<BoardContextValue>({})

/** Reads the surrounding Board's context. It is empty outside a Board. */
export const useBoard = (): BoardContextValue => useContext(BoardContext)

/** A Board's `game`: a view, optionally with any other fields of a local or remote game. */
export type BoardGame = HangmanView & Partial<HangmanGame> & Partial<Omit<RemoteSnapshot, keyof HangmanGame>>

export const GameContext = createContext<BoardGame | undefined>(undefined)
const NoGameContext = createContext<undefined>(undefined)

/**
 * Reads the Board's game, for a part that has no data props. Other parts do not subscribe, so a move does not re-render
 * them.
 */
export function useBoardGame(isNeeded: boolean): BoardGame | undefined {
  return useContext(isNeeded ? GameContext : (NoGameContext as typeof GameContext))
}

/** Returns the prop if it is set, and otherwise reads the value from the Board's game. */
export function useFromBoard<Value>(prop: string, given: Value | undefined, read: (game: BoardGame) => Value): Value {
  const game = useBoardGame(given === undefined)
  if (given !== undefined) return given
  if (!game)
    throw new Error(`hangman: This part has no \`${prop}\`. Give it that prop, or put it in a <Board game={game}>.`)
  return read(game)
}
