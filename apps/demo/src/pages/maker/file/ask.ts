import type { Answer, Question } from './answer.js'

/** Reads files off the page's thread, in a worker that lasts for this call. If that cannot load, there are no answers. */
export function ask(questions: readonly Question[], signal?: AbortSignal): Promise<Answer[]> {
  if (questions.length === 0 || signal?.aborted) return Promise.resolve([])
  const worker = new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Answer[]>((resolve) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Answer[]>) => resolve(data))
    worker.addEventListener('error', () => resolve([]))
    signal?.addEventListener('abort', () => resolve([]))
    worker.postMessage(questions)
  }).finally(() => worker.terminate())
}
