import { useHangman } from 'hangman-react'
import { useEffect, useMemo, useRef } from 'react'
import { useRecipe } from '../../game/recipe.js'
import { ask } from '../../game/solver/ask.js'
import { useIsBusy } from '../../game/use-is-busy.js'
import { useWordLanguage } from '../../language/word-language.js'
import { useSettings } from '../../storage/settings.js'
import { siteStorage } from '../../storage/site-storage.js'
import { storageKey } from '../../storage/store.js'
import { playReducer } from './evil/rules.js'
import { sawHint, SEE_HINT, withTally } from './tally/tally.js'
import { wordSource } from './words/word-source.js'

const reducer = withTally(playReducer)

/** The saved game of the words' language, dealt by the settings. */
export function usePlay() {
  const { code, locale, words: pack } = useWordLanguage()
  const { hints } = useSettings()
  const recipe = useRecipe()
  const isBusy = useIsBusy()
  const isTimed = recipe.timeLimit > 0
  const words = useMemo(() => {
    const language = { locale, words: pack }
    return wordSource(pack, recipe, {
      rank: (list) => ask(language, 'rank', list),
      dictionary: () => ask(language, 'dictionary', undefined),
    })
  }, [locale, pack, recipe])
  const game = useHangman({
    words,
    locale,
    maxWrong: recipe.lives,
    timeLimitMs: isTimed ? recipe.timeLimit * 1000 : undefined,
    // A streak must not end by a clock that nobody sees.
    paused: isTimed && isBusy,
    pauseWhenAway: isTimed,
    reducer,
    storage: siteStorage,
    storageKey: storageKey(`play:${code}`),
  })
  const { newWord, dispatch, loading } = game

  // A word on its way was asked for by the recipe of that moment.
  const askedBy = useRef(recipe)
  const swappedFor = useRef<unknown>(undefined)
  // Only a round without a move can be swapped for free. Any other is played to its end under its own rules.
  const untouched = game.status === 'playing' && game.moves.length === 0 && !loading
  const outdated = untouched && game.current?.recipe !== JSON.stringify(recipe)
  useEffect(() => {
    const isWaitingInVain = loading && askedBy.current !== recipe
    askedBy.current = recipe
    if (!isWaitingInVain && (!outdated || swappedFor.current === recipe)) return
    swappedFor.current = recipe
    newWord()
  }, [loading, outdated, recipe, newWord])

  const wasHintSeen = sawHint(game.state)
  const isHintInSight = hints === 'always' && Boolean(game.hint) && !loading && !game.paused
  useEffect(() => {
    if (isHintInSight && !wasHintSeen) dispatch(SEE_HINT)
  }, [isHintInSight, wasHintSeen, game.roundId, dispatch])

  return {
    game,
    hint: { hintLang: code, defaultOpen: wasHintSeen, onOpen: () => dispatch(SEE_HINT) },
    fallback: game.current?.fallback ?? game.current?.excuse,
  }
}
