import { act, renderHook } from '@testing-library/react'
import { useHangman, type HangmanOptions } from 'hangman-react'

/** Runs the hook in StrictMode. `game()` is what it returned last. */
export function renderGame(options: HangmanOptions) {
  const { result, rerender, unmount } = renderHook(useHangman, { initialProps: options, reactStrictMode: true })
  const game = () => result.current
  return {
    game,
    rerender,
    unmount,
    secret: () => game().state.round?.secret.word,
    guess: (letters: string) => act(() => [...letters].forEach(game().guess)),
    newWord: (word?: string) => {
      act(() => {
        game().newWord(word)
      })
    },
  }
}
