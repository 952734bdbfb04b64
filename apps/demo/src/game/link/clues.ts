import type { Word } from 'hangman-core'

const ADDRESS = /^https?:\/\/\S+$/i
const EMOJI =
  /^(?:\p{RI}{2}|[\d#*]\ufe0f?\u20e3|\p{ExtPict}(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})*)$/u

/** A pupil's browser will fetch a picture or a sound, so it is on the web and nowhere else. */
export const isAddress = (text = ''): boolean => ADDRESS.test(text)

/** Whether a text is a single emoji, which can stand in place of a picture's address. */
export const isEmoji = (text = ''): boolean => EMOJI.test(text)

/** The hosts that a pupil's browser will ask for these words' pictures and sounds. */
export function hostsOf(words: readonly Word[]): string[] {
  const addresses = words.flatMap(({ clue }) => [clue?.image ?? '', clue?.audio ?? ''].filter(isAddress))
  return [...new Set(addresses.map((address) => address.replace(/^\w+:\/\/(?:[^/\\?#]*@)?|[/\\?#].*/g, '')))]
}

/** A word whose picture, if it is an emoji, is drawn as an image. It then stands beside the hint as any picture does. */
export function withEmojiDrawn(word: Word): Word {
  const { clue } = word
  if (!clue?.image || !isEmoji(clue.image)) return word
  const text = `<text x='80' y='124' font-size='124' text-anchor='middle'>${clue.image.replace('#', '%23')}</text>`
  const image = `data:image/svg+xml;charset=utf-8,<svg xmlns='http://www.w3.org/2000/svg' width='160' height='160' viewBox='0 0 160 160'>${text}</svg>`
  return { ...word, clue: { ...clue, image } }
}
