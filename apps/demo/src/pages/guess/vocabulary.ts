import { getView, hangmanReducer, initialState, type Alphabet } from 'hangman-core'

/** What the computer guesses from. */
export interface Vocabulary {
  alphabet: Alphabet
  words: string[]
}

/** What the game gives away in other rounds: spaces, punctuation, and modifier letters such as the Japanese ー. */
const GIVEN = /[^\p{L}\p{M}]|\p{Lm}/gu

/**
 * Words as a player tells of them, who counts and marks only the letters that have a key. The solver would otherwise
 * rule out every word with a given character or a vowel sign, since the blanks show none.
 */
export const vocabularyOf = (words: readonly string[], alphabet: Alphabet): Vocabulary => ({
  alphabet: { ...alphabet, signs: undefined },
  words: words.map((word) => word.replace(GIVEN, '')),
})

const deal = (word: string, alphabet: Alphabet) => hangmanReducer(initialState, { type: 'newWord', word, alphabet })

/** The key for each place of a word, as a player would mark them. */
export function keysIn(word: string, alphabet: Alphabet): string[] {
  const dealt = deal(word, alphabet)
  const keys: string[] = []
  for (const letter of alphabet.letters) {
    const { slots } = getView(hangmanReducer(dealt, { type: 'guess', letter }))
    slots.forEach(({ state }, place) => {
      if (state === 'found') keys[place] = letter
    })
  }
  return keys.filter(Boolean)
}

/** A word that has more or fewer places than characters, such as `학교` or `cœur`, to show a player how to count. */
export function exampleOfCounting(words: readonly string[], alphabet: Alphabet): string | undefined {
  const placesIn = (word: string) =>
    getView(deal(word, alphabet)).slots.filter(({ state }) => state === 'hidden').length
  return words.find((word) => /^[\p{L}\p{M}]+$/u.test(word) && placesIn(word) > 1 && placesIn(word) !== word.length)
}

/** The letters that look like another with an accent, but have a key of their own: `č` in Czech, `й` in Russian. */
export function ownLettersIn({ letters }: Alphabet): string[] {
  const isAccented = (letter: string) => {
    const [base = '', mark] = letter.normalize('NFD')
    return mark ? letters.includes(base) : /\p{Script=Latin}/u.test(letter) && !/[a-z]/.test(letter)
  }
  return letters.filter(isAccented)
}
