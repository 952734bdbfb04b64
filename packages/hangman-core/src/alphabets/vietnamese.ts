import type { Alphabet } from '../types.js'

/** Vietnamese: the 29 letters are keys, with ă, â, đ, ê, ô, ơ and ư, and each finds all its tones. */
export const vietnamese: Alphabet = {
  lang: 'vi',
  letters: [...'aăâbcdđeêghiklmnoôơpqrstuưvxy'],
  rows: [[...'ăâêôđươ'], [...'qertyuiop'], [...'asdghkl'], [...'xcvbnm']],
  // Unicode puts the dot below before the letter's own accent, so these would lose the wrong one.
  fold: { ặ: 'ă', ậ: 'â', ệ: 'ê', ộ: 'ô' },
}

/** The language's native name. */
export const ownName = 'Tiếng Việt'
