import { act, fireEvent, render, screen } from '@testing-library/react'
import { Hangman } from 'hangman-react'
import { Profiler } from 'react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { button } from '../../test/player.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const warning = () => document.querySelector('.hangman-timer [aria-live]').textContent
function wait(seconds) {
  for (let second = 0; second < seconds; second++) act(() => void vi.advanceTimersByTime(1000))
}

test('it counts down, warns once, and ends the round', () => {
  render(<Hangman words={['cat']} timeLimitMs={65_000} />)
  const timer = screen.getByRole('timer', { name: 'Time left' })
  expect(timer).toHaveTextContent('1:05')
  const heard = new Set()
  for (let second = 0; second < 65; second++) {
    heard.add(warning())
    wait(1)
  }
  expect([...heard]).toEqual(['', 'Seconds left: 10'])
  expect([timer.textContent, screen.getByRole('status').textContent]).toEqual(['0:00', 'Time is up. The word was cat.'])
  fireEvent.click(button('New word'))
  expect([timer.textContent, warning()]).toEqual(['1:05', ''])
})

test('a short time does not open with its warning, and stands during a pause', () => {
  const { rerender } = render(<Hangman words={['cat']} timeLimitMs={9000} />)
  wait(5)
  expect(warning()).toBe('')
  rerender(<Hangman words={['cat']} timeLimitMs={9000} paused />)
  wait(30)
  expect(screen.getByRole('timer')).toHaveTextContent('0:04')
})

test('without a time limit there is no timer, and nothing ticks', () => {
  const onRender = vi.fn()
  render(
    <Profiler id="game" onRender={onRender}>
      <Hangman words={['cat']} />
    </Profiler>,
  )
  onRender.mockClear()
  wait(3)
  expect([screen.queryByRole('timer'), onRender.mock.calls.length, vi.getTimerCount()]).toEqual([null, 0, 0])
})
