import { createHash, randomBytes, randomInt } from 'node:crypto'

/** No vowels, so that a code spells no word, and nothing that looks like 0 or 1. */
const CODE_CHARACTERS = 'BCDFGHJKMNPQRSTVWXZ23456789'
const CODE_LENGTH = 6

/** A random room code: one of 387 million. */
export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join('')

/** Whether a text could be a room code. */
export const isCode = (text: string): boolean =>
  text.length === CODE_LENGTH && [...text].every((character) => CODE_CHARACTERS.includes(character))

/** A random host key of 192 bits. */
export const newKey = (): string => randomBytes(24).toString('base64url')

/** What is stored in place of a key or a token. They are long and random, so a fast hash without a salt is enough. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url')
