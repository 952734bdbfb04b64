const PART_OF_SPEECH = String.raw`(?:(?:n|v[it]?|adj|adv|prep|conj|pron|phr|sg|pl|m|f|nt|nm|nf|n\. ?[mf])\.)`
const OBJECT = String.raw`(?:s(?:th|b|mth|mb)|etw|jd[nm]|jmd[nm]?|q[cn]|qqch|qqn)\.?`
const ARTICLE = '(?:der|die|das)'
const END = String.raw`(?= ?(?:$|[\t,;:=|(\[]|[-–—] |${PART_OF_SPEECH}))`

// Every repetition has an upper bound, so that matching takes linear time.
const BRACKETS = String.raw`\((?:[^()\t]|\([^()\t]{1,20}\)){1,100}\)|\[[^[\]\t]{1,100}\]|(?<=\S )\{[^{}\t]{1,20}\}|（[^（）\t]{1,100}）|【[^【】\t]{1,100}】`
const PHONETICS = String.raw`(?<=\S )/[^\s/][^/\t]{0,60}(?<! )/(?!\p{L})`
/** Endings: `, -e`, `, ¨-er`, `, -`, `/-in` and `/a`. */
const ENDING = String.raw`(?:, ["¨=]?[-–⸚]["¨\u0308]?(?:\(\p{Ll}\))?\p{Ll}{0,6}|,["¨]?-(?:e[nr]?|n|nen|s|a)|, ?¨\p{Ll}{0,3}| ?/ ?-\p{Ll}{1,6}|(?<=\p{L}{3})/(?:as?|e|ra|ne|in)|(?: ¨?-| \+ ?)(?:e[nr]?|n|nen|s))${END}`
/** German plurals and articles: `der Hund, die Hunde`, `das Kind, Kinder` and `Hund, der`. */
const GERMAN_FORMS = String.raw`(?=, \p{L})(?:(?<=${ARTICLE} ((\p{Lu})\p{L}{1,40})), (?:(?:die \2|\2\p{L}{0,20}[äöü]|(?:die )?[ÄÖÜ])\p{L}{1,40}|\1(?:e[nr]?|n|s|nen|se))${END}|(?<=\p{Lu}\p{Ll}{1,40}), ${ARTICLE}${END})`
const GOVERNED = String.raw` \+ ?(?:[ADG]|[Aa][kc][kc]|[Dd]at|[Gg]en|[Ii]nf|[Ss]ubj|[Gg]er|[Ii]nd|[Aa]bl|-?ing|to\b)\p{Ll}{0,8}\.?(?:/\p{L}{1,9}\.?)?${END}`
const ABBREVIATION = String.raw`,? (?:${PART_OF_SPEECH}(?:[/ ]?${PART_OF_SPEECH})?|${OBJECT}(?:/${OBJECT})?|n?[mf]|adj|adv)${END}`

const ANNOTATION = new RegExp(
  `(?=[({\\[（【/, ])(?:${BRACKETS}|(?<=\\S)(?:${[ENDING, GERMAN_FORMS, GOVERNED, ABBREVIATION].join('|')})|${PHONETICS})`,
  'gu',
)
const INSIDE_LINE = new RegExp(`(?<=\\S )${PART_OF_SPEECH}(?= )`, 'gu')
const MAY_HAVE_ONE = /[({[（【/+¨.]|, |,\W| [-–]\S| \p{Ll}{1,4}(?!\p{L})/u

const GRAMMAR_NAMES =
  'nouns?|verbs?|adjective|adverb|preposition|pronoun|conjunction|phrasal verb|plural|singular|(?:un)?countable|(?:in)?formal|irregular|masc|fem|[AB][mr]E|UK|US'
const NOTE = new RegExp(
  String.raw`^(?:/.+/|\[.+\]|["¨]?[-–]["¨\u0308]?\p{Ll}{1,5}|¨.{0,4}|\+.+|\(?(?:${PART_OF_SPEECH}|[nvmf]|n[mf]|adj|adv|prep|pl|${GRAMMAR_NAMES})\.?\)?)$`,
  'iu',
)

/** The private-use character that `mask` writes. It is not a letter, a space or punctuation. */
export const MASK = '\ue000'

/** Overwrites a line's annotations with `MASK`, so that no separator is found inside one. The length stays the same. */
export function mask(line: string): string {
  if (!MAY_HAVE_ONE.test(line)) return line
  const cover = (found: string) => MASK.repeat(found.length)
  const masked = line.replace(ANNOTATION, cover)
  return masked.includes('. ') ? masked.replace(INSIDE_LINE, cover) : masked
}

/** Whether a text is only pronunciation or grammar: `/kæt/`, `-en`, `adj.` */
export const isNote = (text: string): boolean => NOTE.test(text)

export const joinNotes = (notes: (string | undefined)[]): string => notes.filter(Boolean).join(', ')

/** Separates a word from its brackets, endings, phonetics and grammar. Keeps the text whole if no word would remain. */
export function splitAnnotation(text: string): { word: string; annotation: string } {
  if (!MAY_HAVE_ONE.test(text)) return { word: text, annotation: '' }
  const notes: string[] = []
  const rest = text.replace(ANNOTATION, (found: string, _noun: string, _initial: string, at: number) => {
    notes.push(noteOf(found, text, at))
    return ''
  })
  if (notes.length === 0) return { word: text, annotation: '' }
  const word = rest.replace(/ {2,}/g, ' ').replace(/^ | (?=[,.]|$)|, ?$/g, '')
  if (!/\p{L}/u.test(word)) return { word: text, annotation: '' }
  return { word, annotation: joinNotes(notes) }
}

function noteOf(found: string, text: string, at: number): string {
  if (!/^[({（【]/.test(found)) return found.replace(/^,? ?/, '')
  const inside = found.slice(1, -1).trim()
  if (!/^\p{Ll}{1,4}$/u.test(inside)) return inside
  // Optional letters make no sense alone, so keep the whole form as the note: "colo(u)r", "petit(e)".
  const start = /\p{sc=Latin}{0,40}$/u.exec(text.slice(0, at))?.[0]
  const end = /^\p{sc=Latin}*/u.exec(text.slice(at + found.length))?.[0]
  return end || (start && !isNote(inside)) ? `${start}${found}${end}` : inside
}
