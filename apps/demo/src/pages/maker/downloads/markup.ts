/** What XML has no way to write. */
const UNWRITABLE = /[\p{Cc}\p{Surrogate}\ufffe\uffff]/gu

/** A text as it can stand in an element or an attribute, of HTML or of XML. */
export const asMarkup = (text: string): string =>
  text.replace(UNWRITABLE, ' ').replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`)
