import type { Clue } from '../../types.js'
import { isNote, joinNotes } from '../annotations.js'
import { share } from '../evidence.js'
import type { Entry, Row } from '../table.js'
import { namesNotes, namesPictures, namesSounds } from '../vocabulary/recognise.js'
import type { Profile } from './profile.js'

const ADDRESS = /^https?:\/\/[^\s/?#]+\S*$/i
const PICTURE = /\.(png|jpe?g|gif|svg|webp|avif)($|[?#])/i
const ALT = /^((image|img|picture)[ ._-]?)?alt([ ._-]?text)?$/i
const SOUND = /\.(mp3|wav|og[ga]|opus|m4a|aac|flac)($|[?#])/i

/** Whether a column holds phonetics, endings or parts of speech. */
export const holdsNotes = ({ name, cells }: Profile): boolean =>
  share(cells, isNote) > 0.6 || (namesNotes(name) && !cells.some((cell) => ADDRESS.test(cell) || SOUND.test(cell)))

/** Whether a column holds the addresses of pictures or sounds. */
export const holdsClues = ({ name, cells }: Profile): boolean =>
  cells.some((cell) => ADDRESS.test(cell) && mediumOf(cell, name))

function mediumOf(address: string, columnName: string): 'image' | 'audio' | undefined {
  if (SOUND.test(address)) return 'audio'
  if (PICTURE.test(address) || namesPictures(columnName)) return 'image'
  return namesSounds(columnName) ? 'audio' : undefined
}

/** Reads a row's annotation and clue from the columns that have no role. */
export function extrasIn(columns: Profile[], annotations: boolean): (row: Row) => Pick<Entry, 'annotation' | 'clue'> {
  const notes = annotations ? columns.filter(holdsNotes) : []
  const media = columns.filter(holdsClues)
  const described = columns.find(({ name }) => ALT.test(name))
  return ({ cells }) => {
    let clue: Clue | undefined
    for (const { index, name } of media) {
      const address = cells[index]?.trim() ?? ''
      const medium = ADDRESS.test(address) ? mediumOf(address, name) : undefined
      if (medium) clue = { [medium]: address, ...clue }
    }
    const alt = described && cells[described.index]?.trim()
    if (clue?.image && alt) clue.alt = alt
    return { clue, annotation: joinNotes(notes.map(({ index }) => cells[index]?.trim())) }
  }
}
