import type { Question } from './answer.js'

// Safari may run a worker's own file again when a later chunk imports from it, so this one holds nothing to import.
addEventListener('message', ({ data }: MessageEvent<Question[]>) => {
  import('./answer.js')
    .then(({ answerAll }) => answerAll(data))
    .then(
      (answered) => postMessage(answered),
      () => postMessage([]),
    )
})
