import type { Alphabet } from '../types.js'

/**
 * Hindi: the consonants and the independent vowels are keys. Vowel signs are shown on the blanks, and a letter with a
 * nukta is found by the plain one.
 */
export const hindi: Alphabet = {
  lang: 'hi',
  letters: [...'अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह'],
  // The chart that children learn. InScript has half of the letters on shifted keys.
  rows: [[...'अआइईउऊऋएऐओऔ'], [...'कखगघङचछजझञ'], [...'टठडढणतथदधन'], [...'पफबभमयरलव'], [...'शषसह']],
  // The candrabindu is often written as an anusvara.
  fold: { ऍ: 'ए', ऑ: 'आ', ऌ: 'ल', ळ: 'ल', '\u0901': '\u0902' },
  // The nasals, the visarga, the vowel signs and the virama.
  signs: [...'\u0901\u0902\u0903\u093e\u093f\u0940\u0941\u0942\u0943\u0944\u0945\u0947\u0948\u0949\u094b\u094c\u094d'],
  joined: true,
}

/** The language's native name. */
export const ownName = 'हिन्दी'
