import type { Alphabet, HangmanSlot, HangmanView } from 'hangman-core'
import { drawFigure } from './figure.js'

const RIGHT_TO_LEFT_MARK = '\u200f'

/** Text in the capitals of its language. The usual capital of ß, SS, would look like two letters. */
export const capitals = (text: string, { lang }: Alphabet): string => text.replaceAll('ß', 'ẞ').toLocaleUpperCase(lang)

function drawSlot(slot: HangmanSlot): string {
  // A vowel sign needs something to sit on.
  if (slot.state === 'hidden' && slot.signs) return `◌${slot.signs}`
  return slot.state === 'found' || slot.state === 'given' ? slot.char : '_'
}

function drawWord({ slots, alphabet }: HangmanView): string {
  const word = slots.map(drawSlot).join(' ')
  // Blanks have no direction of their own, so those at either end would land on the wrong side.
  const mark = alphabet.dir === 'rtl' ? RIGHT_TO_LEFT_MARK : ''
  return mark + capitals(word, alphabet) + mark
}

/** The lines of a turn: the figure, the word, its clues, the strikes and the letters tried. */
export function drawTurn(view: HangmanView): string[] {
  const { category, hint, wrong, maxWrong, moves, alphabet } = view
  const tried = moves.flatMap((move) => (move.type === 'guess' ? capitals(move.letter, alphabet) : []))
  return [
    ...drawFigure(wrong),
    '',
    drawWord(view),
    '',
    ...(category ? [`Category: ${category}`] : []),
    ...(hint ? [`Hint: ${hint}`] : []),
    `Strikes: ${wrong} of ${maxWrong}`,
    `Tried: ${tried.join(' ') || 'none'}`,
  ]
}

/** The lines that end a round. */
export function drawResult({ status, answer, alphabet, wins, losses }: HangmanView): string[] {
  const word = capitals(answer?.word ?? '', alphabet)
  const note = answer?.annotation ? [`Note: ${answer.annotation}`] : []
  const won = alphabet.joined ? `WINNER. The word was ${word}.` : 'WINNER'
  return ['', status === 'won' ? won : `LOSER. The word was ${word}.`, ...note, `Wins: ${wins}  Losses: ${losses}`]
}
