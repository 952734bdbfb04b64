import { NOTHING } from '../draft/reading.js'
import type { Answer, Question } from './answer.js'

const UNREADABLE: Answer = { reading: { ...NOTHING, error: { code: 'unreadable-file', params: {}, message: '' } } }

/** Reads a file off the page's thread, in a worker that lasts for this one question. It gives nothing once aborted. */
export function ask(question: Question, signal: AbortSignal): Promise<Answer | undefined> {
  const worker = new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' })
  return new Promise<Answer | undefined>((resolve) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Answer | null>) => resolve(data ?? UNREADABLE))
    worker.addEventListener('error', () => resolve(UNREADABLE))
    signal.addEventListener('abort', () => resolve(undefined))
    worker.postMessage(question)
  }).finally(() => worker.terminate())
}
