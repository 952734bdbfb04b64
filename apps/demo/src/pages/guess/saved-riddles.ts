import type { Alphabet } from 'hangman-core'
import { useMemo } from 'react'
import { useWordLanguage } from '../../language/word-language.js'
import { createStore, fieldsOf, listOf, useStore } from '../../storage/store.js'
import { LENGTHS, viewOf, type Reply, type Riddle } from './riddle.js'

function readReply(data: unknown): Reply {
  const { letter, places } = fieldsOf(data)
  return { letter: typeof letter === 'string' ? letter : '', places: listOf(places).map(Number) }
}

/** A stored riddle, if it can be played again, reply by reply, with the same result. */
export function readRiddle(data: unknown, alphabet: Alphabet): Riddle | undefined {
  const { length, maxWrong, replies } = fieldsOf(data)
  try {
    const riddle = { length: Number(length), maxWrong: Number(maxWrong), replies: listOf(replies).map(readReply) }
    if (!LENGTHS.includes(riddle.length)) return undefined
    const { moves } = viewOf(riddle, alphabet)
    const agrees = ({ letter, places }: Reply, index: number) =>
      alphabet.letters.includes(letter) && moves[index]?.hit === places.length > 0
    return riddle.replies.every(agrees) ? riddle : undefined
  } catch {
    return undefined
  }
}

// Each language's riddle is checked when it is opened, since only then is its alphabet at hand.
const store = createStore('guess', fieldsOf)

/** The saved riddle of the language on screen, and the way to replace it. */
export function useRiddle(): [Riddle | undefined, (riddle: Riddle | undefined) => void] {
  const { code, locale } = useWordLanguage()
  const saved = useStore(store)[code]
  const riddle = useMemo(() => readRiddle(saved, locale.alphabet), [saved, locale])
  return [riddle, (next) => store.update((all) => ({ ...all, [code]: next }))]
}
