import { act, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import * as library from 'hangman-react'
import { es } from 'hangman-react/locales'
import { afterEach, expect, test, vi } from 'vitest'
import { board, button, key, score, type, word } from '../../test/player.js'

const { Board, Controls, Gallows, Hangman, Hint, Keyboard, MaskedWord, Progress, Score, Summary, Timer } = library
const words = [{ word: 'cat', hint: 'Purrs', category: 'Pets' }, 'ox']
const lesson = { words, rounds: 'all', shuffle: false, timeLimitMs: 30_000 }

afterEach(() => void vi.useRealTimers())

/** Renders what `draw` makes of a running lesson. It returns a function that gives the game. */
function renderWith(draw, options) {
  const seen = vi.fn(draw)
  const Game = () => seen(library.useHangman({ ...lesson, ...options }))
  render(<Game />, { reactStrictMode: true })
  return () => seen.mock.lastCall[0]
}

test('parts with no props play the Board’s game', async () => {
  const parts = [Progress, Score, Timer, Gallows, MaskedWord, Hint, Keyboard, Controls, Summary]
  renderWith(
    (game) => (
      <Board game={game}>
        {parts.map((Part, index) => (
          <Part key={index} />
        ))}
      </Board>
    ),
    { maxWrong: 4 },
  )
  await userEvent.click(key('z'))
  expect(screen.getByRole('img', { name: 'Misses: 1 of 4' })).toBeVisible()
  expect(board()).toHaveTextContent(/Word 1 of 2.*Lives 3.*0:\d\d.*Pets Purrs/)
  await userEvent.keyboard('cat')
  expect([word(), key('q').ariaDisabled, screen.getByRole('rowheader').textContent]).toEqual(['CAT', 'true', 'cat'])
  await userEvent.click(button('New word'))
  expect(screen.getByText('Word 2 of 2')).toBeVisible()
})

test('a part that is given data shows only that', async () => {
  const game = renderWith((given) => (
    <Board game={given}>
      <Score lives={2} />
      <Hint category={given.category} />
      <Keyboard keys={given.keys} />
    </Board>
  ))
  await userEvent.click(key('c'))
  expect([score(), screen.queryByText('Purrs'), game().moves]).toEqual(['Lives 2', null, []])
})

test('outside a Board, a part without its data says what it needs', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect(() => render(<MaskedWord />)).toThrow(/`slots`.*<Board/)
})

test('an endless game shows no progress', () => {
  render(<Hangman words={words} showProgress />)
  expect(document.querySelector('.hangman-progress')).toBeNull()
})

test('in a disabled Board nothing acts, and another player’s move is announced', async () => {
  const game = renderWith((given) => <Hangman game={given} disabled allowSolve allowReveal />)
  for (const control of screen.getAllByRole('button').slice(-5)) await userEvent.click(control)
  await userEvent.type(screen.getByRole('textbox'), 'cat{Enter}')
  await type('c')
  expect(game().moves).toEqual([])
  act(() => void game().guess('a'))
  expect(screen.getByRole('status')).toHaveTextContent('A: in the word')
})

test('with a given game, Hangman takes a locale and the hint’s options', async () => {
  const onOpen = vi.fn()
  renderWith((game) => (
    <Hangman game={game} locale={es} showHint="on-request" hintLang="en" defaultOpen onOpen={onOpen} />
  ))
  expect(screen.getByText('Purrs')).toHaveAttribute('lang', 'en')
  await userEvent.click(button('Ver pista'))
  await userEvent.click(button('Ver pista'))
  expect(onOpen).toHaveBeenCalledOnce()
})

test('waitForStart hides the word and holds the clock, once for each game', () => {
  vi.useFakeTimers()
  const wait = (seconds) => act(() => void vi.advanceTimersByTime(seconds * 1000))
  const game = renderWith((given) => <Hangman game={given} waitForStart />)
  wait(60)
  expect([word(), game().getTimeLeft(), board().outerHTML.match(/Purrs|Pets/)]).toEqual(['', 30_000, null])
  act(() => key('c').click())
  act(() => button('Start').click())
  wait(5)
  expect([word(), game().getTimeLeft()]).toEqual(['___', 25_000])
  expect(screen.getByRole('status')).toHaveTextContent(/^New word.*Purrs/)

  act(game().surrender)
  act(game().newWord)
  expect(word()).toBe('__')
  act(game().restart)
  wait(60)
  expect([button('Start'), game().getTimeLeft()]).toEqual([expect.anything(), 30_000])
})

test('waitForStart hides the word while the game is paused', async () => {
  const { rerender } = render(<Hangman {...lesson} waitForStart />)
  await userEvent.click(button('Start'))
  rerender(<Hangman {...lesson} waitForStart paused />)
  expect([word(), board().outerHTML.match(/Purrs|Pets/)]).toEqual(['', null])
  rerender(<Hangman {...lesson} waitForStart />)
  expect(word()).toBe('___')
})
