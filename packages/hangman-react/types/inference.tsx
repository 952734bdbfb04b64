// The type checker is this file's test: the host's own fields are inferred, and untyped programs still compile.
import { createGame, dailyWord, fromList, type HangmanView } from 'hangman-core'
import { Board, Hangman, useHangman, Keyboard, type HangmanGame } from 'hangman-react'
import type { ComponentProps } from 'react'

const words = [{ word: 'owl', id: 1 }]
declare function keep(id: number | undefined): void
declare function show(text: string | undefined): void

export function OwnFields() {
  const game = useHangman({ words, onRoundEnd: (view) => keep(view.answer.id) })
  keep(game.current?.id)
  keep(useHangman({ words: fromList(words) }).current?.id)
  keep(useHangman({ words: async () => ({ word: 'owl', id: 2 }) }).current?.id)
  keep(createGame({ words }).getSnapshot().results[0]?.word.id)
  // @ts-expect-error -- no word has this field
  keep(game.current?.level)

  return (
    <Board game={game} components={{ Clue: ({ word }) => word.id }}>
      <Hangman words={words} onSkip={(word) => keep(word.id)} components={{ Clue: ({ word }) => word.id }} />
    </Board>
  )
}

export function PlainWords(props: ComponentProps<typeof Hangman>) {
  const inferred = useHangman({ words, onRoundEnd: (view: HangmanView) => show(view.hint) })
  const game: HangmanGame = inferred
  show(inferred.answer?.category)
  show(useHangman({ words: ['owl', { word: 'fox', hint: 'Red' }] }).answer?.category)
  show(dailyWord(words, '2030-01-01').hint)

  return (
    <>
      <Hangman {...props} />
      <button onClick={game.newWord}>Next</button>
      <button onClick={() => inferred.newWord({ word: 'fox', id: 3 })}>Fox</button>
      <button onClick={() => inferred.newWord({ word: 'ant' })}>Ant</button>
    </>
  )
}

export function BareView({ view }: { view: HangmanView & { newWord: (word: string) => void; error: string } }) {
  return <Board game={view} />
}

export function WrappedKeyboard(props: ComponentProps<typeof Keyboard>) {
  return props.keys.length > 0 ? <Keyboard {...props} /> : <Keyboard />
}
