import { getView, hangmanReducer, initialState, type Alphabet, type HangmanView } from 'hangman-core'

/** What the player said of one letter. */
export interface Reply {
  letter: string
  /** Where it is in the word, counted from 0. None for a miss. */
  places: readonly number[]
}

/** A round whose word is only in the player's head. */
export interface Riddle {
  length: number
  maxWrong: number
  replies: readonly Reply[]
}

/** The lengths on offer. */
export const LENGTHS = Array.from({ length: 19 }, (_, index) => index + 2)

/** From here on, Unicode has some twenty thousand letters in a row that have no case and no parts. */
const FIRST_IDEOGRAPH = 0x4e00

/** A letter that is neither a key of the alphabet nor found by one. */
function spareLetter({ letters, fold = {} }: Alphabet): string {
  for (let code = FIRST_IDEOGRAPH; ; code++) {
    const letter = String.fromCodePoint(code)
    if (!letters.includes(letter) && !(letter in fold)) return letter
  }
}

/** The letters that take another form at the end of a word. */
const FINAL_FORMS: Record<string, string> = { σ: 'ς', כ: 'ך', מ: 'ם', נ: 'ן', פ: 'ף', צ: 'ץ' }

/**
 * The view of a riddle. The core plays it on a word that has a key which is never guessed in each unknown place, so
 * that the core still counts the lives and decides who won.
 */
export function viewOf({ length, maxWrong, replies }: Riddle, alphabet: Alphabet): HangmanView {
  const unknown = spareLetter(alphabet)
  const word = Array.from({ length }, (_, place) => {
    const letter = replies.find(({ places }) => places.includes(place))?.letter ?? unknown
    return (place === length - 1 && FINAL_FORMS[letter]) || letter
  }).join('')
  const extended = { ...alphabet, rows: undefined, letters: [...alphabet.letters, unknown] }
  const dealt = hangmanReducer(initialState, { type: 'newWord', word, maxWrong, alphabet: extended })
  const view = getView(replies.reduce((state, { letter }) => hangmanReducer(state, { type: 'guess', letter }), dealt))
  return {
    ...view,
    alphabet,
    keys: view.keys.filter(({ letter }) => letter !== unknown),
    slots: view.slots.map((slot) => (slot.state === 'missed' ? { state: 'hidden' } : slot)),
    answer: undefined,
  }
}
