import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, it, vi } from 'vitest'
import { Hangman, useHangman } from '../index.js'

it('shows a game that the host runs, and runs none of its own', async () => {
  const words = vi.fn(() => 'dog')
  function Host() {
    const game = useHangman({ words: ['cat'], timeLimitMs: 60_000 })
    return (
      <>
        <Hangman game={game} words={words} />
        <button onClick={() => game.guess('c')}>Help me</button>
      </>
    )
  }
  render(<Host />)
  await userEvent.click(screen.getByRole('button', { name: 'Help me' }))
  await userEvent.click(screen.getByRole('button', { name: 'T' }))
  expect(screen.getByRole('img', { name: 'Word: C, blank, T' })).toBeInTheDocument()
  expect(screen.getByRole('timer')).toBeInTheDocument()
  expect(words).not.toHaveBeenCalled()
})
