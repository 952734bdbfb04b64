import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { Hangman, Hint } from 'hangman-react'
import { expect, test, vi } from 'vitest'
import { board, button } from '../../test/player.js'

const words = [{ word: 'cat', hint: 'It purrs', category: 'Pets' }]

test('a hint on request is out of the page until asked for, in every round', async () => {
  render(<Hangman words={words} showHint="on-request" />)
  expect(board()).not.toHaveTextContent('It purrs')
  await userEvent.click(button('Show hint'))
  expect(screen.getByText('It purrs')).toBeVisible()
  expect(button('Show hint')).toHaveFocus()
  await userEvent.click(button('Give up'))
  await userEvent.click(button('New word'))
  expect(board()).not.toHaveTextContent('It purrs')
})

test('a hint can begin open, and reports each opening', async () => {
  const onOpen = vi.fn()
  render(<Hint hint="It purrs" showHint="on-request" defaultOpen onOpen={onOpen} />)
  expect(screen.getByText('It purrs')).toBeVisible()
  await userEvent.click(button('Show hint'))
  expect(screen.queryByText('It purrs')).toBeNull()
  expect(onOpen).not.toHaveBeenCalled()
  await userEvent.click(button('Show hint'))
  expect(onOpen).toHaveBeenCalledOnce()
})

test('"never" leaves only the category', () => {
  const { container } = render(<Hint hint="It purrs" category="Pets" showHint="never" />)
  expect(container).toHaveTextContent(/^Pets$/)
})

test.each([
  ['🐌', true],
  ['7', false],
  ['🐌 Slow', false],
  ['🌞🌼', false],
])('%s is a picture clue: %s', (hint, isPicture) => {
  render(<Hint hint={hint} />)
  expect(screen.queryAllByRole('img', { name: 'Picture clue' })).toHaveLength(isPicture ? 1 : 0)
})

test('"Play again" in a one-word game closes the hint', async () => {
  render(<Hangman words={[{ word: 'a', hint: 'First' }]} rounds={1} showHint="on-request" />)
  await userEvent.click(button('Show hint'))
  await userEvent.keyboard('a')
  await userEvent.click(button('Play again'))
  expect(screen.queryByText('First')).toBeNull()
})

test('a hint in another language is marked as such, and its button is not', () => {
  render(<Hint hint="Přede" category="Zvířata" hintLang="cs" showHint="on-request" defaultOpen />)
  const texts = [screen.getByText('Přede'), screen.getByText('Zvířata'), button('Show hint')]
  expect(texts.map((element) => element.closest('[lang]').lang)).toEqual(['cs', 'cs', 'en'])
})
