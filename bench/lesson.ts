// Prints what one word of a lesson costs, for lessons of growing length.
import { createGame } from '../packages/hangman-core/src/index.js'

const LENGTHS = [100, 1000, 3000]

function msPerWord(length: number, isStored: boolean): number {
  const words = Array.from({ length }, (_, index) => `word ${index}`)
  const texts = new Map<string, string>()
  const storage = { getItem: (key: string) => texts.get(key) ?? null, setItem: texts.set.bind(texts) }
  const start = performance.now()
  const game = createGame({ words, rounds: 'all', seed: 1, storage, storageKey: isStored ? 'lesson' : undefined })
  game.start()
  while (!game.getSnapshot().finished) {
    game.solve(game.getSnapshot().current!.word)
    game.newWord()
  }
  return (performance.now() - start) / length
}

msPerWord(1000, true)
console.log('| Words | Each word | With a storage |\n| --- | --- | --- |')
for (const length of LENGTHS) {
  const times = [false, true].map((isStored) => `${msPerWord(length, isStored).toFixed(2)} ms`)
  console.log(`| ${length} | ${times.join(' | ')} |`)
}
