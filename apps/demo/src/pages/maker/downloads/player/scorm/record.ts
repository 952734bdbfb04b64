// What `cmi.suspend_data` holds: `1.<lesson>.<seed>.<rounds>`. Each round of the first pass is a letter for how it
// stands, and one bit for each key of the alphabet, after the number of wrong whole-word guesses if there were any.
// So its length has a limit, however a pupil plays. In a timed round, `.<seconds left>` follows.
import type { Alphabet, GameSnapshot, HangmanView, Result } from 'hangman-core'

const VERSION = 1
/** All that SCORM 1.2 promises to keep. */
const MAX_LENGTH = 4096
/** Room for the version, the lesson's id, the seed and the time left. */
const HEAD_LENGTH = 32
/** Each word is also an interaction, of which platforms keep a limited number. */
const MAX_ROUNDS = 200

// Letters, digits and two marks, which no platform has a reason to escape.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'
const KEYS_IN_DIGIT = 6
/** A round has at most 99 lives. */
const WRONG_WORDS_LENGTH = 2
const STANDINGS = { p: 'playing', w: 'won', s: 'solved', l: 'lost', g: 'gaveUp', t: 'timedOut' } as const

/** A round as it is kept: the order of its guesses is not. */
export interface KeptRound {
  standing: (typeof STANDINGS)[keyof typeof STANDINGS]
  letters: string[]
  /** How many guesses of the whole word were wrong. */
  wrongWords: number
}

/** A pupil's way through the first pass. */
export interface Progress {
  seed: string
  rounds: KeptRound[]
  /** The time left in the round in play. */
  timeLeftMs?: number
}

const digitsFor = ({ letters }: Alphabet) => Math.ceil(letters.length / KEYS_IN_DIGIT)

/** The most words that a record is sure to hold. */
export function mostRounds(alphabet: Alphabet, allowsWholeWords?: boolean): number {
  const longest = (allowsWholeWords ? WRONG_WORDS_LENGTH : 0) + 1 + digitsFor(alphabet)
  return Math.min(MAX_ROUNDS, Math.floor((MAX_LENGTH - HEAD_LENGTH) / longest))
}

function writeKeys(moves: HangmanView['moves'], alphabet: Alphabet): string {
  const played = new Set(moves.flatMap((move) => (move.type === 'guess' ? move.letter : [])))
  return Array.from({ length: digitsFor(alphabet) }, (_, digit) => {
    const keys = alphabet.letters.slice(digit * KEYS_IN_DIGIT, (digit + 1) * KEYS_IN_DIGIT)
    return DIGITS[keys.reduce((bits, key, bit) => (played.has(key) ? bits | (1 << bit) : bits), 0)]
  }).join('')
}

function markOf({ status, reason, moves }: Result): keyof typeof STANDINGS {
  if (status === 'won') return moves.at(-1)?.type === 'solve' ? 's' : 'w'
  return ({ lives: 'l', surrender: 'g', timeout: 't' } as const)[reason ?? 'lives']
}

function writeRound(mark: keyof typeof STANDINGS, moves: HangmanView['moves'], alphabet: Alphabet): string {
  const wrongWords = moves.filter((move) => move.type === 'solve' && !move.hit).length
  return `${wrongWords || ''}${mark}${writeKeys(moves, alphabet)}`
}

/** The record of a game in its first pass. */
export function writeRecord(
  id: string,
  seed: string,
  { results, status, moves, alphabet }: GameSnapshot,
  timeLeftMs?: number,
): string {
  const over = results.map((result) => writeRound(markOf(result), result.moves, alphabet))
  const inPlay = status === 'playing' ? writeRound('p', moves, alphabet) : ''
  return [
    VERSION,
    id,
    seed,
    over.join('') + inPlay,
    ...(timeLeftMs === undefined ? [] : [Math.floor(timeLeftMs / 1000)]),
  ].join('.')
}

function readRound(text: string, alphabet: Alphabet): KeptRound {
  const [mark = '', ...digits] = text.replace(/^\d+/, '')
  const isPlayed = (index: number) =>
    DIGITS.indexOf(digits[Math.floor(index / KEYS_IN_DIGIT)] ?? '') & (1 << (index % KEYS_IN_DIGIT))
  return {
    standing: STANDINGS[mark as keyof typeof STANDINGS],
    letters: alphabet.letters.filter((_, index) => isPlayed(index)),
    wrongWords: Number.parseInt(text) || 0,
  }
}

/** Whether a later version wrote a record, which must then be left as it is. */
export const isNewer = (record: string): boolean => Number(/^\d+(?=\.)/.exec(record)?.[0]) > VERSION

/** The progress in a record, unless it is damaged or another lesson's. */
export function readRecord(record: string, id: string, alphabet: Alphabet): Progress | undefined {
  const round = `\\d{0,${WRONG_WORDS_LENGTH}}[${Object.keys(STANDINGS).join('')}][\\w-]{${digitsFor(alphabet)}}`
  // A last dot is left by a retry that was cut short.
  const pattern = new RegExp(`^${VERSION}\\.(\\w+)\\.(\\w+)\\.((?:${round})+)(?:\\.(\\d+))?\\.?$`)
  const [, lesson, seed, rounds, seconds] = pattern.exec(record) ?? []
  if (lesson !== id || !seed || !rounds) return undefined
  return {
    seed,
    rounds: [...rounds.matchAll(new RegExp(round, 'g'))].map(([text]) => readRound(text, alphabet)),
    // A time limit has to be above 0.
    timeLeftMs: seconds === undefined ? undefined : Math.max(1, Number(seconds) * 1000),
  }
}
