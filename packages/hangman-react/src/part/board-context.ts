import type { Word } from 'hangman-core'
import { createContext, useContext } from 'react'
import type { Components } from './components.js'

/** What a Board tells its parts beside the language. A move in mid-round changes none of it, and so renders none of them. */
export interface BoardFacts {
  /** Tells one round from the next. There is none before the first word. */
  round?: string
  maxWrong?: number
  /** The word in play. A bare view, as from a server, has none. */
  current?: Word
  answer?: Word
  paused?: boolean
  loading?: boolean
  components?: Components
}

export const BoardContext = createContext<BoardFacts>({})

/** The facts of the Board around a part. A part that stands alone has none. */
export const useBoard = (): BoardFacts => useContext(BoardContext)
