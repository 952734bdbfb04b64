import type { XmlElement } from '@rgrove/parse-xml'
import { childrenOf, nameOf, valueOf } from '../xml.js'

const PLAIN = '0123456789+-−'
const SHIFTED = { superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻', subscript: '₀₁₂₃₄₅₆₇₈₉₊₋₋' }

/** Converts superscript and subscript digits to Unicode: `3²`, `H₂O`. Text with letters is unchanged, as in `1st`. */
export function shifted(text: string, position?: string): string {
  if ((position !== 'superscript' && position !== 'subscript') || /\p{L}/u.test(text)) return text
  return text.replace(/[\d+−-]/g, (char) => SHIFTED[position].charAt(PLAIN.indexOf(char)))
}

const grouped = (text = '') => (/^[\p{L}\p{N}.]*$/u.test(text) ? text : `(${text})`)
const power = (text = '') => (/\p{L}/u.test(text) ? `^${grouped(text)}` : shifted(text, 'superscript'))

/** Converts a Word or MathML equation to one line of text: `(a+b)/2`. */
export function formulaOf(element: XmlElement): string {
  const name = nameOf(element)
  if (/Pr$|^(annotation|del)$/.test(name)) return ''
  if (/^(t|m[ino]|mtext)$/.test(name)) return element.text
  const parts = childrenOf(element)
    .filter((child) => !nameOf(child).endsWith('Pr'))
    .map(formulaOf)
  const [first = '', second = '', third] = parts
  const sign = (which: string, usual: string) => valueOf(element, `${name}Pr`, which) ?? usual
  switch (name) {
    case 'f':
    case 'mfrac':
      return `${grouped(first)}/${grouped(second)}`
    case 'sSup':
    case 'msup':
      return first + power(second)
    case 'sSub':
    case 'msub':
    case 'sSubSup':
    case 'msubsup':
      return first + shifted(second, 'subscript') + power(third)
    case 'rad':
      return `${power(parts.at(-2))}√${grouped(parts.at(-1))}`
    case 'mroot':
      return `${power(second)}√${grouped(first)}`
    case 'msqrt':
      return `√${grouped(parts.join(''))}`
    case 'd':
      return sign('begChr', '(') + parts.join(sign('sepChr', '|')) + sign('endChr', ')')
    case 'nary':
      return `${sign('chr', '∫')}${shifted(first, 'subscript')}${power(second)} ${third ?? ''}`
    default:
      return parts.join('')
  }
}

/** Returns the text of a Word EQ field: a fraction, or the base text under furigana. Other fields store their own text. */
export function fieldText(code: string): string {
  if (!/^\s*EQ\b/i.test(code)) return ''
  const [, top, bottom] = /\\f\s*\(([^(),;]*)[,;]([^()]*)\)/i.exec(code) ?? []
  return top === undefined ? (/\)[,;]([^()]*)\)\s*$/.exec(code)?.[1] ?? '') : `${grouped(top)}/${grouped(bottom)}`
}
