import { fault, type HangmanError } from '../error.js'
import type { Word } from '../types.js'

const MAX_BYTES = 64 * 1024

function notAWord(what: string): HangmanError {
  const message = `The word service sent ${what}. Check its address: it must answer with one word, as text or JSON.`
  return fault('service-bad-reply', message)
}

/** Reads a body, and stops as soon as it is over the limit. */
async function readText({ body, headers }: Response): Promise<string> {
  const chunks: Uint8Array<ArrayBuffer>[] = []
  const reader = body?.getReader()
  let size = 0
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length
    if (size > MAX_BYTES) {
      const message = 'The word service sent over 64 kB. Check its address: it must answer with one word.'
      throw fault('service-reply-too-large', message, { max: MAX_BYTES })
    }
    chunks.push(chunk.value)
  }
  const charset = /charset="?([\w-]+)/i.exec(headers.get('content-type') ?? '')?.[1]
  try {
    const decoder = new TextDecoder(charset, { fatal: true })
    return chunks.map((chunk) => decoder.decode(chunk, { stream: true })).join('') + decoder.decode()
  } catch {
    throw notAWord(`text that is not ${charset ?? 'UTF-8'}`)
  }
}

function fromJson(text: string): Word {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    throw notAWord('broken JSON')
  }
  const first: unknown = Array.isArray(value) ? value[0] : value
  const fields: Record<string, unknown> = typeof first === 'string' ? { word: first } : Object(first)
  const { word, hint, category, ...others } = fields
  if (typeof word !== 'string') throw notAWord('JSON without a word')
  const clue = [hint, others.definition].find((field): field is string => typeof field === 'string' && field !== '')
  return {
    ...others,
    word: word.trim(),
    ...(clue && { hint: clue }),
    ...(typeof category === 'string' && { category }),
  }
}

/** Parses a service's response. The format is detected from the body, since many servers send any text as text/html. */
export async function readReply(response: Response): Promise<Word | string> {
  const text = (await readText(response)).trim()
  if (!text) throw notAWord('an empty reply')
  // "null" and "true" are words, unless the server says that they are JSON.
  const isJson = /^(null|true|false)$/.test(text) && response.headers.get('content-type')?.includes('json')
  if (isJson || /^["[{]/.test(text)) {
    const word = fromJson(text)
    return Object.keys(word).length > 1 ? word : word.word
  }
  if (/<[a-z!?/]/i.test(text)) throw notAWord('an HTML page')
  if (/[\r\n]/.test(text)) throw notAWord('several lines')
  return text
}
