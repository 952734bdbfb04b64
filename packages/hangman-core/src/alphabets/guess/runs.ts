const LONGEST_RUN = 3

/** Splits text into lower-case words, without combining marks. */
export const plainWords = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize()
    .replace(/\p{M}/gu, '')
    .match(/\p{L}+/gu) ?? []

/** Every run of up to three letters in a word, with _ for either end of it: _, _o, _ow, o, ow, owl and so on. */
export function runsIn(word: string): string[] {
  const text = `_${word}_`
  const runs: string[] = []
  for (let start = 0; start < text.length - 1; start++) {
    const last = Math.min(start + LONGEST_RUN, text.length)
    for (let end = start + 1; end <= last; end++) runs.push(text.slice(start, end))
  }
  return runs
}
