import { checksumOf } from '../../../game/link/envelope.js'
import { optionsOf, type Game } from '../../../game/link/game.js'
import type { Lesson, LessonOptions } from './player/lesson.js'

/** The options that play a game in a download. */
export function lessonOptionsOf(game: Game): LessonOptions {
  return optionsOf(game)
}

/** What a download plays, without its texts. */
export function lessonOf(game: Game): Omit<Lesson, 'texts' | 'isScorm'> {
  const options = lessonOptionsOf(game)
  const { words, alphabet, maxWrong, shuffle, rounds } = options
  // A teacher who mends a hint and uploads the package again costs no pupil their progress.
  const played = [words.map(({ word }) => word), alphabet.letters, alphabet.fold, maxWrong, shuffle, rounds]
  return { id: checksumOf(JSON.stringify(played)), options, figure: game.figure, hints: game.hints }
}
