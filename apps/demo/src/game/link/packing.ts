import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate'
import { LinkError } from './fault.js'

const MAX_BYTES = 1_000_000
// DEFLATE grows at most 1,032 times, so no step can overshoot the limit by more than about half.
const STEP = 512

/** Compresses a text into base64url. */
export function pack(text: string): string {
  const bytes = strToU8(text)
  if (bytes.length > MAX_BYTES) throw new LinkError('too-large')
  return btoa(strFromU8(deflateSync(bytes), true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')
}

/** Undoes {@link pack} a step at a time, and stops as soon as the text is over 1 MB. */
export function unpack(body: string): string {
  const packed = strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true)
  const decoder = new TextDecoder('utf-8', { fatal: true })
  let size = 0
  let text = ''
  const inflate = new Inflate((chunk, final) => {
    size += chunk.length
    if (size > MAX_BYTES) throw new LinkError('too-large')
    text += decoder.decode(chunk, { stream: !final })
  })
  for (let start = 0; start < packed.length; start += STEP) {
    inflate.push(packed.subarray(start, start + STEP), start + STEP >= packed.length)
  }
  return text
}
