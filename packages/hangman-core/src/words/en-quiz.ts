import { packWithHints } from '../pack.js'
import { animals } from '../quiz/animals.js'
import { artsAndBooks } from '../quiz/arts-and-books.js'
import { everydayThings } from '../quiz/everyday-things.js'
import { foodAndDrink } from '../quiz/food-and-drink.js'
import { historyAndMyth } from '../quiz/history-and-myth.js'
import { music } from '../quiz/music.js'
import { nature } from '../quiz/nature.js'
import { places } from '../quiz/places.js'
import { science } from '../quiz/science.js'
import { sportsAndGames } from '../quiz/sports-and-games.js'
import { wordsAndSayings } from '../quiz/words-and-sayings.js'
import { workAndMoney } from '../quiz/work-and-money.js'
import type { Word } from '../types.js'

/**
 * English words and phrases for adults, in American spelling, each with a category and a clue in the manner of a
 * crossword. The clues are model-written, and no person has reviewed them.
 */
export const words: readonly Word[] = packWithHints({
  Animals: animals,
  Nature: nature,
  'Food and drink': foodAndDrink,
  Places: places,
  Science: science,
  'History and myth': historyAndMyth,
  'Arts and books': artsAndBooks,
  Music: music,
  'Sports and games': sportsAndGames,
  'Everyday things': everydayThings,
  'Work and money': workAndMoney,
  'Words and sayings': wordsAndSayings,
})
