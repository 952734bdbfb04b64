import type { Alphabet } from '../types.js'

/** French, on AZERTY: accents and ç are found by the plain letters, and œ and æ take two slots. */
export const french: Alphabet = {
  lang: 'fr',
  letters: [...'abcdefghijklmnopqrstuvwxyz'],
  rows: [[...'azertyuiop'], [...'qsdfghjklm'], [...'wxcvbn']],
}

/** The language's native name. */
export const ownName = 'Français'
