import type { HangmanView } from 'hangman-core'
import { createContext, useContext } from 'react'
import type { HangmanGame } from '../game/types.js'
import type { Components } from './components.js'

interface BoardFacts {
  game?: HangmanView & Partial<Pick<HangmanGame, 'roundId' | 'current' | 'paused' | 'loading'>>
  components?: Components
}

/** What a Board tells its parts beside the language. */
export const BoardContext = createContext<BoardFacts>({})

/** The game and the components of the Board around a part. A part that stands alone has neither. */
export const useBoard = (): BoardFacts => useContext(BoardContext)
