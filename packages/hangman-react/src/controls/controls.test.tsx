import { fireEvent, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { Controls, Hangman } from 'hangman-react'
import { de } from 'hangman-react/locales'
import { expect, test, vi } from 'vitest'
import { board, button, score, type, word } from '../../test/player.js'
import { sampleView } from '../../test/sample-view.js'

test('solving and revealing are off unless allowed', () => {
  render(<Hangman words={['cat']} />)
  expect(screen.queryByRole('textbox')).toBeNull()
  expect(screen.queryByRole('button', { name: /Reveal|Solve/ })).toBeNull()
})

test('the whole word is typed without guessing its letters, and submits no form', async () => {
  const onSubmit = vi.fn()
  render(
    <form onSubmit={onSubmit}>
      <Hangman words={['crème brûlée']} allowSolve />
    </form>,
  )
  const field = screen.getByRole('textbox', { name: 'The whole word' })
  await userEvent.type(field, 'ice cream{Enter}')
  expect([word(), score()]).toEqual(['_____ ______', 'Wins 0 Losses 0 Lives 5'])
  await userEvent.type(field, 'Creme brulee')
  await userEvent.click(button('Solve'))
  expect([word(), score()]).toEqual(['CRÈME BRÛLÉE', 'Wins 1 Losses 0 Lives 5'])
  expect(onSubmit).not.toHaveBeenCalled()
})

test('a letter costs a life, but never the last', async () => {
  render(<Hangman words={['cat']} maxWrong={2} allowReveal />)
  await userEvent.click(button(/Reveal/))
  await userEvent.click(button(/Reveal/))
  expect([word(), score()]).toEqual(['C__', 'Wins 0 Losses 0 Lives 1'])
  expect(button(/Reveal/)).toHaveAttribute('aria-disabled', 'true')
})

test('a double click or a held Enter on "New word" does not give the next round up', async () => {
  render(<Hangman words={['a']} />)
  await type('a')
  await userEvent.dblClick(button('New word'))
  await userEvent.keyboard('a')
  button('New word').focus()
  await userEvent.keyboard('{Tab}{Shift>}{Tab}{/Shift}{Enter>3/}')
  expect([word(), score()]).toEqual(['_', 'Wins 2 Losses 0 Lives 6'])
})

test('a failed source tells the player in their words and the developer in the console, and "Try again" deals', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  const words = vi.fn().mockRejectedValueOnce(new Error('No signal')).mockResolvedValue('cat')
  render(<Hangman words={words} />)
  expect(await screen.findByRole('alert')).toHaveTextContent(/^No word to play$/)
  expect(log.mock.calls).toEqual([['hangman: No signal', new Error('No signal')]])
  await userEvent.click(button('Try again'))
  expect(word()).toBe('___')
  expect(screen.queryByRole('alert')).toBeNull()
  expect(board()).toHaveFocus()
})

test('after the last round "Play again" begins from zero', async () => {
  render(<Hangman words={['a']} rounds={1} />)
  await type('a')
  expect(screen.queryByRole('button', { name: 'New word' })).toBeNull()
  await userEvent.click(button('Play again'))
  expect([word(), score()]).toEqual(['_', 'Wins 0 Losses 0 Lives 6'])
})

test('an action that the game lacks has no button', () => {
  render(<Controls game={sampleView('a', 'a')} allowSolve allowReveal />)
  expect(screen.getByText('You won!')).toBeVisible()
  expect(screen.queryByRole('button')).toBeNull()
})

test('between rounds the solve field takes no text', async () => {
  render(<Hangman words={['a']} allowSolve />)
  await type('a')
  await userEvent.type(screen.getByRole('textbox'), 'owl')
  expect(screen.getByRole('textbox')).toHaveValue('')
})

test('with confirmGiveUp, "No" has the focus, a move or Escape withdraws the question, and only "Yes" loses', async () => {
  render(<Hangman words={['cat']} confirmGiveUp />)
  for (const answer of ['{Enter}', '{Escape}', 'c']) {
    await userEvent.click(button('Give up'))
    expect(button('No')).toHaveFocus()
    expect(button('No')).toHaveAccessibleDescription('Give up this word?')
    await userEvent.keyboard(answer)
    expect([screen.queryByRole('alert'), score()]).toEqual([null, 'Wins 0 Losses 0 Lives 6'])
  }
  await userEvent.click(button('Give up'))
  await userEvent.click(button('Yes'))
  expect(score()).toBe('Wins 0 Losses 1 Lives 6')
  expect(board()).toHaveFocus()
})

test('Safari’s Enter that confirms a composition submits nothing', async () => {
  render(<Hangman words={['cat']} allowSolve />)
  await userEvent.type(screen.getByRole('textbox'), 'dog')
  fireEvent.keyDown(screen.getByRole('textbox'), { key: 'Enter', keyCode: 229 })
  expect([screen.getByRole('textbox').value, score()]).toEqual(['dog', 'Wins 0 Losses 0 Lives 6'])
})

test.each([
  [[], 'Add a word'],
  [['привет'], 'Use an alphabet that has it'],
])('for %j the player reads no English, and the console has the cause', (words, cause) => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  render(<Hangman words={words} locale={de} />, { reactStrictMode: true })
  expect(screen.getByRole('alert')).toHaveTextContent(/^Kein Wort zum Spielen$/)
  expect(log.mock.calls).toMatchObject([[expect.stringContaining(cause), { code: 'no-words' }]])
})

test('alone, it keeps the focus when its button goes', async () => {
  const game = { ...sampleView('a'), surrender: vi.fn() }
  const { container } = render(<Controls game={game} />)
  await userEvent.click(button('Give up'))
  expect(container.firstChild).toHaveFocus()
})

test('Escape on "Yes" leaves the focus in the game', async () => {
  render(<Hangman words={['cat']} confirmGiveUp />)
  await userEvent.click(button('Give up'))
  await userEvent.keyboard('{Shift>}{Tab}{/Shift}{Escape}c')
  expect(word()).toBe('C__')
})

test('"Reveal" does not keep the focus, so Enter and Space after it cost nothing', async () => {
  render(<Hangman words={['horse']} allowReveal />)
  await userEvent.click(button(/Reveal/))
  await userEvent.keyboard('{Enter}{Enter} ')
  expect(score()).toBe('Wins 0 Losses 0 Lives 5')
})

test('an error in a round that has begun offers no "Try again", which would lose it', () => {
  render(<Controls game={{ ...sampleView('cat', 'c'), error: new Error(), newWord: vi.fn(), surrender: vi.fn() }} />)
  expect(screen.getByRole('button')).toHaveTextContent('Give up')
})
