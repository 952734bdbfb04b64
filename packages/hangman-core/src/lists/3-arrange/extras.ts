import type { Clue, Word } from '../../types.js'
import { isNote, joinNotes } from '../annotations.js'
import { share } from '../evidence.js'
import type { Row } from '../table.js'
import type { ReadOptions } from '../types.js'
import { languageIn, namesNotes, namesPictures, namesSounds } from '../vocabulary/recognise.js'
import { type Assignment, PICTURE, type Profile, SOUND, isAddress, isEmoji } from './profile.js'

const EXAMPLE = /sentence|example/i
const ALT = /^((image|img|picture)[ ._-]?)?alt([ ._-]?text)?$/i

/** Whether a column holds phonetics, endings, genders or parts of speech. */
export const holdsNotes = ({ name, cells, isGender }: Profile): boolean =>
  isGender || share(cells, isNote) > 0.6 || (namesNotes(name) && !EXAMPLE.test(name) && !cells.some(isAddress))

/** Tells whether a cell is the URL of an image or of a sound. */
export function mediumOf(cell: string, { name, hasEmoji }: Profile): 'image' | 'audio' | undefined {
  if (!/^https?:\/\/[^\s/?#]+\S*$/i.test(cell)) return undefined
  if (SOUND.test(cell)) return 'audio'
  if (PICTURE.test(cell) || hasEmoji || namesPictures(name)) return 'image'
  return namesSounds(name) ? 'audio' : undefined
}

/** Whether a column of notes describes the hint and not the word, such as the gender of a translation. */
function isAboutHint({ name, index, isGender, cells, inRows }: Profile, { words, hints }: Assignment): boolean {
  const language = languageIn(name)
  if (language) return language === languageIn(hints?.name)
  if (/pinyin|roma[jn]|furigana/i.test(name))
    return share(words?.cells ?? [], (cell) => /^\p{sc=Latin}/u.test(cell)) > 0.5
  const likeness = (other?: Profile) => share(inRows, (cell, row) => cell && cell[0] === other?.inRows[row]?.[0])
  if (!isGender) return likeness(hints) > likeness(words) + 0.4
  const isArticle = !name && index + 1 === hints?.index && share(cells, isNote) < 0.5
  return isArticle || languageIn(words?.name) === 'en' || (languageIn(hints?.name) === 'de' && cells.includes('die'))
}

/** Returns a reader of a row's hint, annotation and clue. A URL is never a hint. An emoji fills a missing hint. */
export function extrasIn(assignment: Assignment, options: ReadOptions) {
  const { unused, hints } = assignment
  const notes =
    options.annotations === false ? [] : unused.filter(holdsNotes).filter((note) => !isAboutHint(note, assignment))
  const media = [...unused, ...(hints ? [hints] : [])].filter(({ cells }) => cells.some(isAddress))
  const pictures = unused.filter(({ hasEmoji }) => hasEmoji && options.hintColumn !== null)
  const described = unused.find(({ name }) => ALT.test(name))
  return ({ cells }: Row, written = ''): Omit<Word, 'word'> => {
    const read = (column?: Profile) => (column && cells[column.index]?.trim()) ?? ''
    let clue: Clue | undefined
    for (const column of media) {
      const medium = mediumOf(read(column), column)
      if (medium) clue = { [medium]: read(column), ...clue }
    }
    if (clue?.image && read(described)) clue.alt = read(described)
    const hint = (isAddress(written.trim()) ? '' : written.trim()) || pictures.map(read).find(isEmoji)
    return { hint, clue, annotation: joinNotes(notes.map(read)) }
  }
}
