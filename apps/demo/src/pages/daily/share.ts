import type { HangmanView } from 'hangman-core'

/** A finished round in emoji: a square for each guess, then the lives. It shows no letter, and no letter's place. */
export function emojiOf({ moves, status, lives, wrong }: HangmanView): string {
  const squares = moves.map(({ type, hit }) => (type === 'surrender' ? '🏳️' : hit ? '🟩' : '⬛'))
  return `${squares.join('')}\n${status === 'won' ? '✅' : '❌'} ${'❤️'.repeat(lives)}${'🤍'.repeat(wrong)}`
}
