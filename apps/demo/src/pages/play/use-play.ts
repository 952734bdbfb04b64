import { useHangman } from 'hangman-react'
import { useEffect, useMemo, useRef } from 'react'
import { useRecipe } from '../../game/recipe.js'
import { ask } from '../../game/solver/ask.js'
import { useWordLanguage } from '../../language/word-language.js'
import { siteStorage } from '../../storage/site-storage.js'
import { storageKey } from '../../storage/store.js'
import { playReducer } from './evil/rules.js'
import { wordSource } from './word-source.js'

/** The saved game of the language on screen, dealt by the settings. */
export function usePlay() {
  const { code, locale, words: pack } = useWordLanguage()
  const recipe = useRecipe()
  const words = useMemo(
    () => wordSource(pack, recipe, (list) => ask({ locale, words: pack }, 'rank', list)),
    [locale, pack, recipe],
  )
  const game = useHangman({
    words,
    locale,
    maxWrong: recipe.lives,
    reducer: playReducer,
    storage: siteStorage,
    storageKey: storageKey(`play:${code}`),
  })

  // Only a round without a move can be swapped for free. Any other is played to its end under its own rules.
  const untouched = game.status === 'playing' && game.moves.length === 0 && !game.loading
  const outdated = untouched && game.current?.recipe !== JSON.stringify(recipe)
  const swappedFor = useRef<unknown>(undefined)
  const { newWord } = game
  useEffect(() => {
    if (!outdated || swappedFor.current === recipe) return
    swappedFor.current = recipe
    newWord()
  }, [outdated, recipe, newWord])

  return { game, fallback: game.current?.fallback ?? game.current?.excuse }
}
