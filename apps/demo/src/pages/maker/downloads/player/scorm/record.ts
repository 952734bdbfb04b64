// What `cmi.suspend_data` holds: `1.<lesson>.<seed>.<rounds>`. Each round of the first pass is a letter for how it
// stands, and one bit for each key of the alphabet. So its length does not depend on how a pupil plays.
import type { Alphabet, GameSnapshot, HangmanView, Result } from 'hangman-core'

const VERSION = 1
/** All that SCORM 1.2 promises to keep. */
const MAX_LENGTH = 4096
/** Room for the version, the lesson's id and the seed. */
const HEAD_LENGTH = 32
/** Each word is also an interaction, of which platforms keep a limited number. */
const MAX_ROUNDS = 200

// Letters, digits and two marks, which no platform has a reason to escape.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'
const KEYS_IN_DIGIT = 6
const STANDINGS = { p: 'playing', w: 'won', l: 'lost', g: 'gaveUp' } as const

/** A round as it is kept: the order of its guesses is not. */
export interface KeptRound {
  standing: (typeof STANDINGS)[keyof typeof STANDINGS]
  letters: string[]
}

/** A pupil's way through the first pass. */
export interface Progress {
  seed: string
  rounds: KeptRound[]
}

const digitsFor = ({ letters }: Alphabet) => Math.ceil(letters.length / KEYS_IN_DIGIT)

/** The most words that a record is sure to hold. */
export const mostRounds = (alphabet: Alphabet): number =>
  Math.min(MAX_ROUNDS, Math.floor((MAX_LENGTH - HEAD_LENGTH) / (1 + digitsFor(alphabet))))

function writeKeys(moves: HangmanView['moves'], alphabet: Alphabet): string {
  const played = new Set(moves.flatMap((move) => (move.type === 'guess' ? move.letter : [])))
  return Array.from({ length: digitsFor(alphabet) }, (_, digit) => {
    const keys = alphabet.letters.slice(digit * KEYS_IN_DIGIT, (digit + 1) * KEYS_IN_DIGIT)
    return DIGITS[keys.reduce((bits, key, bit) => (played.has(key) ? bits | (1 << bit) : bits), 0)]
  }).join('')
}

function markOf({ status, reason }: Result): keyof typeof STANDINGS {
  if (status === 'won') return 'w'
  return reason === 'lives' ? 'l' : 'g'
}

/** The record of a game in its first pass. */
export function writeRecord(id: string, seed: string, { results, status, moves, alphabet }: GameSnapshot): string {
  const over = results.map((result) => markOf(result) + writeKeys(result.moves, alphabet))
  const inPlay = status === 'playing' ? `p${writeKeys(moves, alphabet)}` : ''
  return [VERSION, id, seed, over.join('') + inPlay].join('.')
}

function readRound([mark = '', ...digits]: string, alphabet: Alphabet): KeptRound {
  const isPlayed = (index: number) =>
    DIGITS.indexOf(digits[Math.floor(index / KEYS_IN_DIGIT)] ?? '') & (1 << (index % KEYS_IN_DIGIT))
  return {
    standing: STANDINGS[mark as keyof typeof STANDINGS],
    letters: alphabet.letters.filter((_, index) => isPlayed(index)),
  }
}

/** Whether a later version wrote a record, which must then be left as it is. */
export const isNewer = (record: string): boolean => Number(/^\d+(?=\.)/.exec(record)?.[0]) > VERSION

/** The progress in a record, unless it is damaged or another lesson's. */
export function readRecord(record: string, id: string, alphabet: Alphabet): Progress | undefined {
  const round = `[${Object.keys(STANDINGS).join('')}][\\w-]{${digitsFor(alphabet)}}`
  const [, lesson, seed, rounds] = new RegExp(`^${VERSION}\\.(\\w+)\\.(\\w+)\\.((?:${round})+)$`).exec(record) ?? []
  if (lesson !== id || !seed || !rounds) return undefined
  return { seed, rounds: [...rounds.matchAll(new RegExp(round, 'g'))].map(([text]) => readRound(text, alphabet)) }
}
