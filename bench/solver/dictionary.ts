import { readFileSync } from 'node:fs'
import { checkWord, type Alphabet } from '../../packages/hangman-core/src/index.js'
import { alphabetFor, english } from '../../packages/hangman-core/src/alphabets/index.js'

/** The words that are played, and the keys that they are played with. */
export interface Dictionary {
  words: string[]
  alphabet: Alphabet
}

/** The words of a file, and how they were chosen from its lines. */
export interface DictionaryFile extends Dictionary {
  rule: string
}

const PLAIN = /^[a-z]{3,}$/

function readLines(path: string): string[] {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))
    return text.split(/[\r\n]+/).flatMap((line) => line.trim() || [])
  } catch (cause) {
    const isMissing = cause instanceof Error && 'code' in cause && cause.code === 'ENOENT'
    const fault = isMissing ? `There is no file ${JSON.stringify(path)}` : `Cannot read ${JSON.stringify(path)} as text`
    throw new Error(`${fault}. Name a UTF-8 file with one word a line.`, { cause })
  }
}

/** Reads one word a line. An English spelling list loses its names, possessives and abbreviations. */
export function readDictionary(path: string): DictionaryFile {
  const lines = [...new Set(readLines(path))]
  const plain = lines.filter((line) => PLAIN.test(line))
  const others = lines.filter((line) => /[^a-z']/i.test(line))
  if (plain.length > lines.length / 2 && others.length < lines.length / 100) {
    return { words: plain, alphabet: english, rule: `the lines that match \`${PLAIN.source}\`` }
  }
  const alphabet = lines.length ? alphabetFor(lines) : english
  const words = lines.filter((line) => !checkWord(line, alphabet))
  if (!words.length) throw new Error(`${JSON.stringify(path)} has no word to play. Name a file with one word a line.`)
  return { words, alphabet, rule: `the lines that the "${alphabet.lang}" alphabet can play` }
}

/**
 * Ten times as many words. Each new one joins the head of a word to the tail of another of the same length, so it
 * looks like the language. A tiny dictionary may not have that many to give.
 */
export function tenfold({ words, alphabet }: Dictionary): Dictionary {
  let seed = 1
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit
  const spelled = words.map((word) => [...word])
  const byLength: string[][][] = []
  for (const chars of spelled) (byLength[chars.length] ??= []).push(chars)

  const made = new Set(words)
  for (let tries = 0; made.size < words.length * 10 && tries < words.length * 100; tries++) {
    const head = spelled[below(spelled.length)]!
    const peers = byLength[head.length]!
    const cut = below(head.length)
    const word = [...head.slice(0, cut), ...peers[below(peers.length)]!.slice(cut)].join('')
    if (!checkWord(word, alphabet)) made.add(word)
  }
  return { words: [...made], alphabet }
}
