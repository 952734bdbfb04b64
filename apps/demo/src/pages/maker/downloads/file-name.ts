/** Well under the 255 bytes of a file system, at four bytes a letter. */
const MAX_LENGTH = 50
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i

/** A title's words, as a name that every system takes for a plain file. */
export function fileNameOf(title: string): string {
  const words = title.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['hangman']
  const name = [...words.join('-')].slice(0, MAX_LENGTH).join('').replace(/-$/, '')
  return WINDOWS_DEVICE.test(name) ? `${name}-hangman` : name
}
