// What comes along from a terminal, a chat window, files that were joined, and DOS, which ended its files with Ctrl-Z.
const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]{0,20}m/gu
const CODE_FENCE = /^```\w*[ \t]*$/gm
const STRAY = /\ufeff|[^\P{Cc}\t\n\v]/gu

/** Whether a text has too many control characters to be one. */
export function isBinary(text: string): boolean {
  const start = text.slice(0, 8192).replace(COLOUR_CODE, '')
  // Those beyond ASCII are what a wrong code page makes of letters.
  const controls = start.match(/(?![\s\x80-\x9f])\p{Cc}/gu)?.length ?? 0
  return controls > Math.max(1, start.length / 50)
}

/** Ends every line in `\n`, and takes out what is no part of the list. Lines keep their numbers. */
export const clean = (text: string): string =>
  text
    .replace(/\r(?=\n)/g, '')
    .replace(/[\r\f\u0085\u2028\u2029]/g, '\n')
    .replace(COLOUR_CODE, '')
    .replace(STRAY, '')
    .replace(CODE_FENCE, '')
