import type { Game } from '../../../game/link/game.js'
import { rowOf } from './row.js'
import { newId, newList, type SavedList } from './saved-list.js'

/** A new list with the words, the keys and the rules of a link's game. */
export const listOfGame = ({ words, alphabet, ...rules }: Game): SavedList => ({
  ...newList(),
  rows: words.map((word) => rowOf(newId(), word)),
  alphabet: 'link',
  linkAlphabet: alphabet,
  rules,
})
