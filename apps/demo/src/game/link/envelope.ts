import { LinkError } from './fault.js'

const LATEST_VERSION = 2
const CHECKSUM_LENGTH = 8

/** 32-bit FNV-1a, in hexadecimal. Any one changed character changes it. */
export function checksumOf(text: string): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (hash >>> 0).toString(16).padStart(CHECKSUM_LENGTH, '0')
}

/** Puts the version and the length before a body, and the checksum after it, so that a link never ends in `-` or `_`. */
export const seal = (body: string, version = 1): string => `${version}-${body.length}-${body}${checksumOf(body)}`

/** How long the whole of a code is, going by its start. */
export function sealedLength(start: string): number | undefined {
  const [head, length] = /^\d+-(\d+)-/.exec(start) ?? []
  return head ? head.length + Number(length) + CHECKSUM_LENGTH : undefined
}

/**
 * Checks a sealed body. What follows the checksum is ignored, such as the full stop of a sentence, and so are the
 * line breaks of an email.
 */
export function unseal(code: string): { version: number; body: string; checksum: string } {
  const text = code.replace(/\s|%(?:20|0[AD])/gi, '')
  if (Number(/^\d+(?=-)/.exec(text)?.[0]) > LATEST_VERSION) throw new LinkError('newer')

  const [, version, length, rest = ''] = /^([1-9])-(\d+)-([\w-]*)/.exec(text) ?? []
  if (!length) throw new LinkError(/^(\d+(-\d*)?)?$/.test(text) ? 'cut' : 'damaged')
  if (rest.length < Number(length) + CHECKSUM_LENGTH) throw new LinkError('cut')

  const body = rest.slice(0, Number(length))
  const checksum = checksumOf(body)
  if (!rest.startsWith(checksum, body.length)) throw new LinkError('damaged')
  return { version: Number(version), body, checksum }
}
