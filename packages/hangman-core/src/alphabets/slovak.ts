import type { Alphabet } from '../types.js'

/** Slovak, on QWERTZ: each letter with an accent is a key, and ch, dz and dž are two letters. */
export const slovak: Alphabet = {
  lang: 'sk',
  letters: [...'aáäbcčdďeéfghiíjklĺľmnňoóôpqrŕsštťuúvwxyýzž'],
  rows: [[...'ľščťžýáíé'], [...'qwertzuiopúä'], [...'asdfghjklôň'], [...'yxcvbnmďĺŕó']],
}

/** The language's native name. */
export const ownName = 'Slovenčina'
