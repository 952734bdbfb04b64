import type { Move } from 'hangman-core'
import type { HangmanGame } from 'hangman-react'
import { useEffect, useState } from 'react'
import { ask, hasDictionary } from '../../../game/solver/ask.js'
import { useWordLanguage } from '../../../language/word-language.js'
import { useMessages } from '../../../language/messages.js'
import { isEvil, type Dodge } from './rules.js'
import './evil.css'

interface Opponent {
  /** The game to show. In an evil round, the place of the category and the hint says that the computer cheats. */
  game: Omit<HangmanGame, 'guess' | 'solve'> & Partial<HangmanGame>
  evil: boolean
  /** Loads the solver again. It is given only when that failed, and no guess counts until then. */
  retry?: () => void
}

/**
 * Takes the guesses of an evil round through the evil reducer, which runs in the worker because it reads the whole
 * dictionary. Guesses wait their turn, so fast typing loses none. The game's reducer must be `playReducer`.
 */
export function useEvil(game: HangmanGame): Opponent {
  const t = useMessages('site')
  const { locale, words } = useWordLanguage()
  const { state, roundId, dispatch } = game
  const [queue, setQueue] = useState<{ move: Move; roundId?: string }[]>([])
  const [solver, setSolver] = useState<'loading' | 'ready' | 'failed'>('loading')
  const evil = isEvil(state)
  const active = evil && game.status === 'playing'
  const next = queue.find((waiting) => waiting.roundId === roundId)

  useEffect(() => {
    if (!active || solver === 'failed' || (solver === 'ready' && !next)) return undefined
    let wanted = true
    // With no guess waiting, a trial one loads the dictionary ahead of the first.
    const move: Move = next?.move ?? { type: 'guess', letter: locale.alphabet.letters[0]! }
    ask({ locale, words }, 'dodge', { state, move }).then(
      (word) => {
        if (!wanted) return
        if (next) dispatch({ ...move, dodge: { word, from: state } satisfies Dodge })
        setQueue((all) => all.filter((waiting) => waiting !== next && waiting.roundId === roundId))
        setSolver('ready')
      },
      () => {
        if (!wanted) return
        setQueue([])
        setSolver('failed')
      },
    )
    return () => {
      wanted = false
    }
  }, [active, solver, next, state, roundId, dispatch, locale, words])

  if (!evil) return { game, evil }
  const hasFailed = solver === 'failed'
  const enqueue = (move: Move) => setQueue((all) => [...all, { move, roundId }])
  const confession = hasDictionary({ locale, words }) ? t('cheats') : `${t('cheats')} ${t('packOnly')}`
  return {
    evil,
    game: {
      ...game,
      category: t('evil'),
      hint: confession,
      loading: game.loading || (active && solver === 'loading'),
      guess: hasFailed ? undefined : (letter) => enqueue({ type: 'guess', letter }),
      solve: hasFailed ? undefined : (word) => enqueue({ type: 'solve', word }),
    },
    retry: active && hasFailed ? () => setSolver('loading') : undefined,
  }
}
