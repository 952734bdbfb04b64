import { virtual } from '@guidepup/virtual-screen-reader'
import { act, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { Hangman } from 'hangman-react'
import { afterEach, expect, test } from 'vitest'
import { type } from '../../test/player.js'

afterEach(() => virtual.stop())

async function readUntil(phrase) {
  const heard = []
  while (!heard.at(-1)?.startsWith(phrase)) {
    if (heard.length > 80) throw new Error(`Never heard "${phrase}" in: ${heard.join(' | ')}`)
    await act(() => virtual.next())
    heard.push(await virtual.lastSpokenPhrase())
  }
  return heard
}

/** Finds a button as a reader in browse mode does, presses it, and gives what is announced. */
async function press(name) {
  await readUntil(`button, ${name}`)
  await virtual.clearSpokenPhraseLog()
  await act(() => virtual.act())
  return (await virtual.spokenPhraseLog()).filter((phrase) => phrase.startsWith('polite'))
}

test('a whole round is played by buttons alone, and each move is spoken', async () => {
  const { container } = render(<Hangman words={['banana']} />)
  await virtual.start({ container })
  expect(await readUntil('toolbar, Letters')).toContain('image, Misses: 0 of 6')

  expect(await press('A')).toEqual(['polite: A: in the word. blank, A, blank, A, blank, A. Lives left: 6.'])
  expect(await press('B')).toEqual(['polite: B: in the word. B, A, blank, A, blank, A. Lives left: 6.'])
  expect(await press('C')).toEqual(['polite: C: not in the word. B, A, blank, A, blank, A. Lives left: 5.'])
  expect((await readUntil('image, Word')).at(-1)).toBe('image, Word: B, A, blank, A, blank, A')
  expect((await readUntil('button, A')).at(-1)).toBe('button, A: in the word, disabled')
  expect(await press('N')).toEqual(['polite: N: in the word. You won! The word was banana.'])
  expect(await press('New word')).toEqual(['polite: New word. Letters: 6. Lives left: 6.'])
  expect(await press('Give up')).toEqual(['polite: You lost. The word was banana.'])
})

test.each(['🐌', '🐻‍❄️', '🇫🇷', '7️⃣', '👍🏽'])('the picture clue %s is spoken as its category', async (hint) => {
  const { container } = render(<Hangman words={[{ word: 'snail', hint, category: 'Things' }]} />)
  await virtual.start({ container })
  const heard = await readUntil('toolbar')
  expect(heard.filter((phrase) => phrase.includes('Things'))).toEqual(['image, Things'])
  expect(heard.join()).not.toContain(hint)
})

test('the opening word is not announced, and each announcement is a new node', async () => {
  render(<Hangman words={['a b', 'b a']} allowSolve />)
  const status = screen.getByRole('status')
  expect(status).toBeEmptyDOMElement()
  await type('z')
  const first = status.firstChild
  expect(status).toHaveTextContent('blank, space, blank')
  await userEvent.type(screen.getByRole('textbox'), 'no{Enter}')
  expect(status).toHaveTextContent('no: not the word. blank, space, blank. Lives left: 4.')
  expect(status.firstChild).not.toBe(first)
})

const pets = [
  { word: 'cat', hint: 'Purrs', category: 'Pets' },
  { word: 'ox-cart', hint: 'Pulled', category: 'Farm', clue: { image: 'x.png', alt: 'Two wheels' } },
]

test.each([
  ['always', 'Pets. Purrs.', 'Farm. Two wheels. Pulled.'],
  ['on-request', 'Pets.', 'Farm.'],
])('with the hint shown %s, the keys describe the word, and a new one is announced', async (showHint, first, next) => {
  render(<Hangman words={pets} shuffle={false} rounds="all" showHint={showHint} />)
  while (!document.activeElement.dataset.letter) await userEvent.tab()
  expect(screen.getByRole('button', { name: 'A' })).toHaveAccessibleDescription(
    `New word. Letters: 3. Word 1 of 2. Lives left: 6. ${first}`,
  )
  await type('cat')
  await userEvent.click(screen.getByRole('button', { name: 'New word' }))
  expect(screen.getByRole('toolbar')).toHaveFocus()
  expect(screen.getByRole('status').textContent).toBe(
    `New word. Letters: 6. blank, blank, -, blank, blank, blank, blank. Word 2 of 2. Lives left: 6. ${next}`,
  )
})

test('a letter that was already tried is announced each time, by its key', async () => {
  render(<Hangman words={['cat']} />)
  await type('ee')
  const first = screen.getByRole('status').firstChild
  await userEvent.keyboard('É')
  expect(screen.getByRole('status').textContent).toBe('E: already tried.')
  expect(screen.getByRole('status').firstChild).not.toBe(first)
})
