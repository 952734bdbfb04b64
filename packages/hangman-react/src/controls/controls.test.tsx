import { act, fireEvent, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { Controls, Hangman, useHangman } from 'hangman-react'
import { de } from 'hangman-react/locales'
import { expect, test, vi } from 'vitest'
import { board, button, key, score, type, word } from '../../test/player.js'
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
  expect(screen.getByRole('toolbar')).toHaveFocus()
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
  expect(screen.getByRole('toolbar')).toHaveFocus()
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

test('after an error in mid-round the round stays, and "Try again" repeats the deal that failed', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const words = vi.fn().mockResolvedValueOnce('cat').mockRejectedValueOnce(new Error('Down')).mockResolvedValue('ox')
  function Game() {
    const game = useHangman({ words })
    return [
      <Hangman key="game" game={game} />,
      <button key="skip" onClick={game.newWord}>
        Skip
      </button>,
    ]
  }
  await act(async () => render(<Game />))
  await type('c')
  await userEvent.click(button('Skip'))
  expect([word(), screen.getByRole('alert').textContent]).toEqual(['C__', 'Something went wrong'])
  await userEvent.click(button('Try again'))
  expect(word()).toBe('__')
})

test('for a view without `retry`, "Try again" in mid-round clears the host’s message and gives nothing up', async () => {
  const game = { ...sampleView('cat', 'c'), error: new Error(), newWord: vi.fn() }
  render(<Controls game={game} labels={{ error: 'No signal' }} />)
  expect(screen.getByRole('alert')).toHaveTextContent('No signal')
  await userEvent.click(button('Try again'))
  expect([screen.queryByRole('alert'), game.newWord.mock.calls]).toEqual([null, []])
})

test('one letter in the solve field is not sent as the word, and its key gets the focus', async () => {
  render(<Hangman words={['cat']} allowSolve />)
  await userEvent.type(screen.getByRole('textbox'), 'dog{Enter}É{Enter}')
  expect([score(), document.activeElement]).toEqual(['Wins 0 Losses 0 Lives 5', key('e')])
})

test.each([
  ['by letters', () => type('ox')],
  ['in the solve field', () => userEvent.type(screen.getByRole('textbox'), 'ox{Enter}')],
])('after a word is finished %s, Enter deals the next once the result has shown', async (_, finish) => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(0)
  render(<Hangman words={['ox']} rounds={2} allowSolve />)
  await finish()
  now.mockReturnValue(799)
  await userEvent.keyboard('{Enter}{Enter}')
  expect(word()).toBe('OX')
  now.mockReturnValue(800)
  await userEvent.keyboard('{Enter}{Enter}o')
  expect(word()).toBe('O_')

  // "Play again" would erase the results.
  await userEvent.keyboard('x')
  now.mockReturnValue(9000)
  await userEvent.keyboard('{Enter}{Enter}')
  expect(board()).toHaveAttribute('data-status', 'won')
})
