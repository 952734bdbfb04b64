const LATIN = 'a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š'.split(' ')
const CYRILLIC = 'абвгдђежзијклљмнњопрстћуфхцчџш'

/** A lower-case Serbian word in Cyrillic. Its list comes from subtitles, most of which are in Latin letters. */
export const toCyrillic = (word: string): string =>
  word.replace(/lj|nj|dž|./g, (letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter)
