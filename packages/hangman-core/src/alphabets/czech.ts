import type { Alphabet } from '../types.js'

/** Czech, on QWERTZ: each letter with an accent is a key, and ch is two letters. */
export const czech: Alphabet = {
  lang: 'cs',
  letters: [...'aábcčdďeéěfghiíjklmnňoópqrřsštťuúůvwxyýzž'],
  rows: [[...'ěščřžýáíé'], [...'qwertzuiopú'], [...'asdfghjklů'], [...'yxcvbnmďťňó']],
}

/** The language's native name. */
export const ownName = 'Čeština'
