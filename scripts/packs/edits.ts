import { readPictures } from '../../packages/hangman-core/src/pack.js'
import type { Word } from '../../packages/hangman-core/src/types.js'
import { PICTURES, type Category } from './pictures.js'

/** How a language's pack differs from CLDR's names of the {@link PICTURES}. */
export interface Edits {
  /** CLDR's code for the language, where it is not the pack's. */
  source?: string
  /** The names of the categories. */
  categories: Record<Category, string>
  /**
   * Words that replace CLDR's, as `🐻 bear, 🍎 apple`. A name of several words is mostly a description, such as
   * "face of a bear", and is left out unless it stands here.
   */
  rename: string
  /** Pictures to leave out, as `🦑 🧇`, because the language's word is obscure, rude or taken. */
  exclude?: string
  /** Words with pictures that only this language has, as `food: '🍙 おにぎり, 🍣 すし'`. */
  add?: Partial<Record<Category, string>>
}

const split = (pictures: string): string[] => pictures.match(/\S+/g) ?? []
const SHARED = new Set(Object.values(PICTURES).flatMap(split))

/** Refuses an edit that would do nothing, so that no correction is lost in silence. */
function check(lang: string, { rename, exclude = '', add = {} }: Edits): void {
  const refuse = (problem: string): never => {
    throw new Error(`scripts/packs/languages/${lang}.ts ${problem}`)
  }
  const renamed = readPictures(rename)
  const added = Object.values(add).flatMap(readPictures)
  for (const { hint, word } of [...renamed, ...added]) {
    if (!word || /\p{ExtPict}/u.test(word)) {
      refuse(`has the entry "${hint} ${word}". Write a picture, a space and a word, with commas between entries.`)
    }
  }
  const changed = [...renamed.map(({ hint = '' }) => hint), ...split(exclude)]
  for (const [index, picture] of changed.entries()) {
    if (!SHARED.has(picture)) refuse(`names ${picture}, which is not in pictures.ts. Copy it from there, or use "add".`)
    if (changed.indexOf(picture) < index) refuse(`names ${picture} twice. Keep one of the two.`)
  }
  for (const { hint = '' } of added) {
    if (SHARED.has(hint)) refuse(`adds ${hint}, which every pack has. Move it to "rename".`)
  }
}

/** The categories of a pack, given what CLDR calls each picture. */
export function applyEdits(
  lang: string,
  nameOf: (picture: string) => string | undefined,
  edits: Edits,
): { name: string; words: Word[] }[] {
  check(lang, edits)
  const renamed = new Map(readPictures(edits.rename).map(({ hint, word }) => [hint, word]))
  const excluded = new Set(split(edits.exclude ?? ''))

  function wordsFor(hint: string): Word[] {
    if (excluded.has(hint)) return []
    const word = renamed.get(hint)
    if (word) return [{ word, hint }]
    const name = nameOf(hint)
    if (!name) throw new Error(`CLDR has no "${lang}" name for ${hint}. Put it in "rename" or "exclude".`)
    return /\s/.test(name) ? [] : [{ word: name, hint }]
  }

  return (Object.keys(PICTURES) as Category[]).map((category) => {
    const added = edits.add?.[category]
    return {
      name: edits.categories[category],
      words: [...split(PICTURES[category]).flatMap(wordsFor), ...(added ? readPictures(added) : [])],
    }
  })
}
