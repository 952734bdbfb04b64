import { notice, refusal } from '../notices.js'
import type { Report } from '../table.js'
import { clean, isBinary } from './clean.js'
import { guessCodePage } from './code-pages.js'
import { refuseOtherFiles } from './file-kind.js'
import { repairMojibake } from './mojibake.js'
import { decodeUnicode, hasByteOrderMark } from './unicode.js'
import { decodeAs } from './windows-1252.js'

const MEGABYTES = 10
const MAX_BYTES = MEGABYTES * 2 ** 20

/** Turns the input into text whose lines end in `\n`, or refuses it. */
export function decode(input: string | Uint8Array, encoding: string | undefined, report: Report): string {
  const bytes = toBytes(input)
  refuseOtherFiles(bytes)
  const raw = typeof input === 'string' ? input : decodeBytes(bytes, encoding, report)
  if (isBinary(raw)) throw refusal('not-text')

  const text = repairMojibake(raw, (at, repaired) =>
    report.warnings.push(notice('guessed-encoding', { encoding: 'UTF-8', sample: wordAt(repaired, at) })),
  )
  const lost = text.indexOf('\ufffd')
  if (lost >= 0) report.warnings.push(notice('garbled-text', { sample: wordAt(text, lost) }))
  return clean(text)
}

/** Whether this engine can decode an encoding of this name. */
export function isEncoding(name: string): boolean {
  try {
    return Boolean(new TextDecoder(name))
  } catch {
    return false
  }
}

function toBytes(input: string | Uint8Array): Uint8Array {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) throw refusal('not-text')
  const tooLarge = () => refusal('file-too-large', { megabytes: MEGABYTES })
  if (input.length > MAX_BYTES) throw tooLarge()
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input
  if (bytes.length > MAX_BYTES) throw tooLarge()
  return bytes
}

function decodeBytes(bytes: Uint8Array, chosen: string | undefined, report: Report): string {
  if (chosen && !hasByteOrderMark(bytes)) return decodeAs(chosen, bytes)
  const unicode = decodeUnicode(bytes)
  // Its bytes are all ASCII, with an escape sequence before each run of Japanese.
  if (unicode?.includes('\x1b$B')) return decodeAs('iso-2022-jp', bytes)
  if (unicode !== undefined) return unicode

  const { text, encoding, isSure } = guessCodePage(bytes)
  const sample = wordAt(text, text.search(/\P{ASCII}/u))
  if (!isSure) report.warnings.push(notice('guessed-encoding', { encoding, sample }))
  return text
}

function wordAt(text: string, at: number): string {
  const before = text.slice(Math.max(0, at - 20), at).split(/[\s,;"]/)
  const after = text.slice(at, at + 20).split(/[\s,;"]/)
  return `${before.at(-1)}${after[0]}`
}
