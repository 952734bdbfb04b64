import { notice, refusal } from '../notices.js'
import type { Report } from '../table.js'
import { refuseOtherFiles } from './file-kind.js'
import { decodeAs, guessEncoding } from './guess-encoding.js'

const MEGABYTES = 10
const MAX_BYTES = MEGABYTES * 2 ** 20

// Junk to strip: terminal colours, Markdown code fences, stray byte-order marks and control characters such as Ctrl-Z.
const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]{0,20}m/gu
const CODE_FENCE = /^```\w*[ \t]*$/gm
const STRAY = /\ufeff|[^\P{Cc}\t\n\v\x85]/gu

/** Matches the replacement character, or UTF-8 that was decoded as Windows-1252 and saved again: `TÃ¼r`. */
const GARBLED =
  /\ufffd|[ÃÄÅ][\x80-\x9f¡-ª¯-º¼-¿ŸœƒˆŒ‚„†‡‰]|[ÃÄÅ](?<=\p{Ll}.)[^\0-\x7f]|â€|(?:[ÎÏÐÑ×ØÙ][^\0-\x7fÀ-ÿ]){2}/u

/** Decodes the input to text with `\n` line endings. Throws if it is too large or is not text. */
export function decode(input: string | Uint8Array, named: string | undefined, report: Report): string {
  const bytes = toBytes(input)
  refuseOtherFiles(bytes)
  const { encoding, isSure } = guessEncoding(bytes, typeof input === 'string' ? 'utf-8' : named)
  const text = decodeAs(encoding, bytes).replace(COLOUR_CODE, '')
  if (isBinary(text.slice(0, 8192))) throw refusal('not-text')

  if (!isSure) report.warnings.push(notice('guessed-encoding', { encoding, sample: wordWith(text, /\P{ASCII}/u) }))
  if (GARBLED.test(text)) report.warnings.push(notice('garbled-text', { sample: wordWith(text, GARBLED) }))
  return text
    .replace(/\r\n?|\f/g, '\n')
    .replace(STRAY, '')
    .replace(CODE_FENCE, '')
}

/** Whether `TextDecoder` supports this encoding. */
export function isEncoding(name: string): boolean {
  try {
    return Boolean(new TextDecoder(name))
  } catch {
    return false
  }
}

function toBytes(input: string | Uint8Array): Uint8Array {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) throw refusal('not-text')
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input.slice(0, MAX_BYTES + 1)) : input
  if (bytes.length > MAX_BYTES) throw refusal('file-too-large', { megabytes: MEGABYTES })
  return bytes
}

// Ignore the control characters 0x80 to 0x9F: a wrong code page turns letters into them.
const isBinary = (start: string) =>
  (start.match(/(?![\s\x80-\x9f])\p{Cc}/gu)?.length ?? 0) > Math.max(1, start.length / 50)

function wordWith(text: string, pattern: RegExp): string {
  const at = text.search(pattern)
  const before = text.slice(Math.max(0, at - 20), at).split(/[\s,;"]/)
  return `${before.at(-1)}${text.slice(at, at + 20).split(/[\s,;"]/)[0]}`
}
