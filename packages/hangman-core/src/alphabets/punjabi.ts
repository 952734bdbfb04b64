import type { Alphabet } from '../types.js'

/**
 * Punjabi in Gurmukhi: the consonants and the independent vowels are keys. Vowel signs are shown on the blanks, and a
 * letter with a dot below is found by the plain one.
 */
export const punjabi: Alphabet = {
  lang: 'pa',
  letters: [...'ਉਊਓਅਆਐਔਇਈਏਸਹਕਖਗਘਙਚਛਜਝਞਟਠਡਢਣਤਥਦਧਨਪਫਬਭਮਯਰਲਵੜ'],
  // The chart that children learn. InScript has half of the letters on shifted keys.
  rows: [[...'ਅਆਇਈਉਊਏਐਓਔ'], [...'ਸਹਕਖਗਘਙਚਛਜਝਞ'], [...'ਟਠਡਢਣਤਥਦਧਨ'], [...'ਪਫਬਭਮਯਰਲਵੜ']],
  // The tippi and the bindi are one sound.
  fold: { ੳ: 'ਉ', ੲ: 'ਇ', '\u0a70': '\u0a02' },
  // The bindi, the vowel signs, the virama, the tippi and the addak.
  signs: [...'\u0a02\u0a3e\u0a3f\u0a40\u0a41\u0a42\u0a47\u0a48\u0a4b\u0a4c\u0a4d\u0a70\u0a71'],
  joined: true,
}

/** The language's native name. */
export const ownName = 'ਪੰਜਾਬੀ'
