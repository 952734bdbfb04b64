// Node 20 decodes windows-1252 as Latin-1, which has control characters in place of these, from byte 0x80 on.
const EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'

/** A regular expression for a character whose byte, in UTF-8, would continue another. */
export const CONTINUATION = `[\x80-\xbf${EXTRAS}]`

/** Decodes bytes the same way on every engine. */
export function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding)
  const text = decoder.decode(bytes)
  if (decoder.encoding !== 'windows-1252') return text
  return text.replace(/[\x80-\x9f]/g, (char) => EXTRAS.charAt(char.charCodeAt(0) - 0x80))
}

/** The bytes of a text that was decoded as Windows-1252 or Latin-1. */
export const encode1252 = (text: string): Uint8Array =>
  Uint8Array.from(text, (char) => (EXTRAS.includes(char) ? 0x80 + EXTRAS.indexOf(char) : char.charCodeAt(0)))
