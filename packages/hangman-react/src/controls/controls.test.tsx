import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { Controls, Hangman } from 'hangman-react'
import { expect, test, vi } from 'vitest'
import { button, score, type, word } from '../../test/player.js'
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
  await userEvent.keyboard('a{Enter>3/}')
  expect([word(), score()]).toEqual(['_', 'Wins 2 Losses 0 Lives 6'])
})

test('a failed source shows its error, and "Try again" deals', async () => {
  const words = vi.fn().mockRejectedValueOnce(new Error('No signal')).mockResolvedValue('cat')
  render(<Hangman words={words} />)
  expect(await screen.findByRole('alert')).toHaveTextContent('No signal')
  await userEvent.click(button('Try again'))
  expect(word()).toBe('___')
  expect(screen.queryByRole('alert')).toBeNull()
  expect(button('Give up')).toHaveFocus()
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
