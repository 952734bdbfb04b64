import { decodeHTML } from 'entities/decode'

/** Whether a field has markup that only a flash-card program writes. A hint about `<b>` alone is not markup. */
export const hasMarkup = (field: string): boolean =>
  /<\/(div|span|font|p|b|i|u|em|strong|ruby)>|<br ?\/?>|<img |&(nbsp|amp|quot|#\d+);|\[sound:/i.test(field)

/** The text of an Anki field, without its tags, styles, sounds, reading aids and struck-out text. */
export function htmlToText(html: string): string {
  if (!/[<&[]/.test(html)) return html
  // Each pattern either stops at the next opening or takes the rest, so no text is scanned twice.
  const text = html
    .replace(
      /<(style|script|rt|rp|s|del|strike)\b[^]*?(<\/\1>|(?=<\/ruby>)|$)|<!--[^]*?(-->|$)|\[sound:[^[\]]*\]/gi,
      '',
    )
    .replace(/<\/?(br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
  return text.includes('&') ? decodeHTML(text) : text
}
