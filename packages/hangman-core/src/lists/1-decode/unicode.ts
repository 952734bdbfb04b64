import { share } from '../evidence.js'

/** Whether the bytes start by saying which form of Unicode they are in. */
export const hasByteOrderMark = (bytes: Uint8Array): boolean =>
  /^(239,187,191|255,254|254,255|0,0,254,255)\b/.test(bytes.subarray(0, 4).join())

/** Decodes UTF-8, UTF-16 or UTF-32, or gives `undefined` for bytes that are none of them. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  const startsWith = (...mark: number[]) => mark.every((byte, index) => bytes[index] === byte)
  if (startsWith(0xff, 0xfe, 0, 0)) return decodeUtf32(bytes, true)
  if (startsWith(0, 0, 0xfe, 0xff)) return decodeUtf32(bytes, false)
  if (startsWith(0xff, 0xfe) || hasHighBytesAt(bytes, 1)) return new TextDecoder('utf-16le').decode(bytes)
  if (startsWith(0xfe, 0xff) || hasHighBytesAt(bytes, 0)) return new TextDecoder('utf-16be').decode(bytes)
  return decodeUtf8(bytes) ?? (isMostlyUtf8(bytes) ? new TextDecoder().decode(bytes) : undefined)
}

function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

// In UTF-16, every second byte of Latin, Greek, Cyrillic or Hebrew text is below that of a tab.
function hasHighBytesAt(bytes: Uint8Array, parity: number): boolean {
  const start = [...bytes.subarray(0, 2048)]
  const tiny = (side: number) =>
    share(
      start.filter((_, index) => index % 2 === side),
      (byte) => byte < 9,
    )
  return start.length > 3 && tiny(parity) > 0.7 && tiny(1 - parity) < 0.2
}

// A file that was cut short, or has a stray byte, is still UTF-8. Legacy text is valid only here and there, by chance.
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
  let valid = 0
  let lost = 0
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code === 0xfffd) lost++
    else if (code > 127) valid++
  }
  return valid >= 2 * lost
}

function decodeUtf32(bytes: Uint8Array, isLittleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  return Array.from({ length: bytes.length >> 2 }, (_, index) => {
    const point = view.getUint32(index * 4, isLittleEndian)
    return String.fromCodePoint(point > 0x10ffff ? 0xfffd : point)
  }).join('')
}
