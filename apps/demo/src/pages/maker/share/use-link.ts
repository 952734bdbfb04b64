import { useMemo } from 'react'
import { writeCode } from '../../../game/link/code.js'
import type { Game } from '../../../game/link/game.js'
import { useSettled } from '../use-settled.js'

const MANY_WORDS = 20

/** A game, and its link's code or why it has none. */
export interface Link {
  game: Game
  made: ReturnType<typeof writeCode>
}

/** The link of a game. That of a long list waits for a pause in the typing. */
export function useLink(latest: Game): Link {
  const game = useSettled(latest, latest.words.length > MANY_WORDS)
  return useMemo(() => ({ game, made: writeCode({ ...game, title: game.title.trim() }) }), [game])
}
