import { ask } from '../file/ask.js'
import type { Input } from './input.js'
import { readerOptions, readText, type Reading } from './reading.js'

/** Reads texts and files. A file has no reading if the file reader could not be loaded. */
export async function readInputs(inputs: readonly Input[], signal?: AbortSignal): Promise<(Reading | undefined)[]> {
  const questions = inputs.flatMap(({ source, ...choices }) =>
    source.kind === 'file' ? { file: source.base64, options: readerOptions(choices) } : [],
  )
  const answers = await ask(questions, signal)
  return inputs.map(({ source, ...choices }) =>
    source.kind === 'file' ? answers.shift()?.reading : readText(source.text, readerOptions(choices)),
  )
}
