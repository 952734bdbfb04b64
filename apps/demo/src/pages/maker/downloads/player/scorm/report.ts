import type { GameSnapshot, Result, Word } from 'hangman-core'

/** The most that SCORM 1.2 keeps of any text but the record. */
const TEXT_LENGTH = 255

/** It is counted in UTF-16, and half a character could not be sent. */
const fitted = (text: string) => text.slice(0, TEXT_LENGTH).replace(/\p{Surrogate}$/u, '')

/** The share of all the words that was won so far, from 0 to 100. */
export const gradeOf = ({ wins, totalRounds = 1 }: GameSnapshot): number =>
  Math.round((wins / totalRounds) * 10_000) / 100

/** The same for every pupil, whatever their order: the word's place in the list, and what ASCII can spell of it. */
function idOf(played: Word, words: readonly Word[]): string {
  const fields = ['word', 'annotation', 'hint', 'category'] as const
  const place = words.findIndex((each) => fields.every((field) => each[field] === played[field])) + 1
  const spelled = played.word.normalize('NFD').replace(/\p{M}/gu, '').match(/\w+/g) ?? []
  return fitted(['word', place, ...spelled].join('_'))
}

/** The fields of a word's interaction, in the order in which they are set. */
export function interactionOf({ word, status, moves }: Result, words: readonly Word[]): Record<string, string> {
  const letters = moves.flatMap((move) => (move.type === 'guess' ? move.letter : []))
  return {
    id: idOf(word, words),
    type: 'fill-in',
    'correct_responses.0.pattern': fitted(word.word),
    student_response: fitted(status === 'won' ? word.word : letters.join(' ') || '-'),
    result: status === 'won' ? 'correct' : 'wrong',
  }
}

/** A length of time as `HHHH:MM:SS`. */
export function timespanOf(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000)
  const parts = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60]
  return parts.map((part) => `${part}`.padStart(2, '0')).join(':')
}
