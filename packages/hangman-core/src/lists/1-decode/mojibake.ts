import { CONTINUATION, encode1252 } from './windows-1252.js'

const SEQUENCE = new RegExp(
  `[\xc2-\xdf]${CONTINUATION}|[\xe0-\xef]${CONTINUATION}{2}|[\xf0-\xf4]${CONTINUATION}{3}`,
  'g',
)

// “MAÇÃ” and NESTLÉ® are valid sequences too, so the text must have one that nobody would write.
const TELLTALE = new RegExp(`[ÃÄÅÎÐ×](?![\xa0’”“»«…–—®™šžŠŽ])${CONTINUATION}|â€${CONTINUATION}|ï»¿`)

/** Undoes UTF-8 that was read as Windows-1252 and saved again, so that `Ã¼` is `ü`. */
export function repairMojibake(text: string, onRepair: (at: number, repaired: string) => void): string {
  if (!TELLTALE.test(text)) return text
  const decoder = new TextDecoder()
  const known = new Map<string, string>()
  const repaired = text.replace(SEQUENCE, (sequence) => {
    const char = known.get(sequence) ?? decoder.decode(encode1252(sequence))
    known.set(sequence, char)
    return char
  })
  onRepair(text.search(SEQUENCE), repaired)
  return repaired
}
