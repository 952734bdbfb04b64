import { decodeHTML } from 'entities/decode'

const UNSEEN = /<(style|script|rt|rp|s|del|strike)\b[^]*?(<\/\1>|(?=<\/ruby>)|$)|<!--[^]*?(-->|$)|\[sound:[^[\]]*\]/gi

/** Whether a field has HTML from a flash-card program. A lone `<b>` in a hint does not count. */
export const hasMarkup = (field: string): boolean =>
  /<\/(div|span|font|p|b|i|u|em|strong|ruby)>|<br ?\/?>|<img |&(nbsp|amp|quot|#\d+);|\[sound:/i.test(field)

/** Converts an Anki field to text. Drops tags, styles, sounds, furigana and struck-out text. */
export function htmlToText(html: string): string {
  if (!/[<&[]/.test(html)) return html
  // Each pattern either stops at the next opening or takes the rest, so no text is scanned twice.
  const text = html
    .replace(UNSEEN, '')
    .replace(/<\/?(br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
  return text.includes('&') ? decodeHTML(text) : text
}
