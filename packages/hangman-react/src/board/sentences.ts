// What a screen reader is told about a game.
import { spokenPattern } from '../masked-word/pattern.js'
import { annotationOf } from '../part/annotation.js'
import type { BoardGame } from '../part/board-context.js'
import type { Language } from '../part/language.js'
import { outcomeOf } from '../part/outcome.js'

const withFullStop = (sentence: string) => (/[.!?。！？؟।]$/.test(sentence) ? sentence : `${sentence}.`)

/** The sentences as one text. Empty ones are left out. */
export const joinSentences = (...sentences: (string | false | undefined)[]): string =>
  sentences.flatMap((sentence) => (sentence ? withFullStop(sentence) : [])).join(' ')

/** Announces a new word: its number in the lesson, its length, and its pattern unless all slots are plain blanks. */
function newWord({ slots, lives, round, totalRounds }: BoardGame, language: Language): string {
  const { label } = language
  return joinSentences(
    label('dealt', { count: slots.filter(({ state }) => state !== 'given').length }),
    slots.some((slot) => slot.state !== 'hidden' || slot.signs) && spokenPattern(slots, language),
    round && totalRounds ? label('progress', { number: round, total: totalRounds }) : '',
    label('livesLeft', { lives }),
  )
}

function lastMove({ moves }: BoardGame, { label, cased }: Language): string {
  const move = moves.at(-1)
  if (move && 'letter' in move) return label(move.hit ? 'hit' : 'miss', { letter: cased(move.letter ?? '') })
  return move && 'word' in move && !move.hit ? label('wrongWord', { word: move.word }) : ''
}

function passScore({ finished, results = [], pass }: BoardGame, { label }: Language): string {
  const played = finished ? results.filter((result) => result.pass === pass) : []
  const won = played.filter(({ status }) => status === 'won').length
  return played.length > 1 ? label('summaryScore', { won, total: played.length }) : ''
}

/** The kind of announcement: a move, a new round, or a round that resumes after a pause. */
export type News = 'move' | 'round' | 'resume'

/** Describes the current state of the round. */
export function describeRound(game: BoardGame, language: Language, news: News): string {
  const { status, slots, lives, moves, answer } = game
  const { label } = language
  if (status === 'playing' && moves.length === 0 && news === 'round') return newWord(game, language)
  const move = news === 'move' && lastMove(game, language)
  if (status === 'playing') return joinSentences(move, spokenPattern(slots, language), label('livesLeft', { lives }))
  // A room may hide the answer of a lost word.
  const word = answer && label('answer', { word: answer.word })
  return joinSentences(move, label(outcomeOf(game)), word, annotationOf(answer), passScore(game, language))
}
