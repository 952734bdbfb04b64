import { useHangman } from 'hangman-react'
import { useEffect, useMemo, useRef } from 'react'
import { useLanguage } from '../language/language.js'
import { ask } from '../solver/ask.js'
import { playReducer } from '../solver/evil/rules.js'
import { storageKey } from '../storage/store.js'
import { useRecipe } from './recipe.js'
import { wordSource, type DealtWord } from './word-source.js'

/** The saved game of the language on screen, dealt by the settings. */
export function usePlay() {
  const { code, locale, words: pack } = useLanguage()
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
    storageKey: storageKey(`play:${code}`),
  })
  const secret: DealtWord | undefined = game.state.round?.secret

  // Only a round without a move can be swapped for free. Any other is played to its end under its own rules.
  const untouched = game.status === 'playing' && game.moves.length === 0 && !game.loading
  const outdated = untouched && secret?.recipe !== JSON.stringify(recipe)
  const swappedFor = useRef<unknown>(undefined)
  const { newWord } = game
  useEffect(() => {
    if (!outdated || swappedFor.current === recipe) return
    swappedFor.current = recipe
    newWord()
  }, [outdated, recipe, newWord])

  return { game, excuse: secret?.excuse }
}
