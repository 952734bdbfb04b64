import { checksumOf } from '../../../game/link/envelope.js'
import { lookOf, optionsOf, type Game } from '../../../game/link/game.js'

/** What a download plays, without its texts. */
export function lessonOf(game: Game) {
  const options = optionsOf(game)
  const { words, alphabet, maxWrong, shuffle, rounds } = options
  // A teacher who mends a hint and uploads the package again costs no pupil their progress.
  const played = [words.map(({ word }) => word), alphabet.letters, alphabet.fold, maxWrong, shuffle, rounds]
  return { id: checksumOf(JSON.stringify(played)), options, look: lookOf(game) }
}
