import { render } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { Board, Hangman, Keyboard, useHangman } from 'hangman-react'
import { expect, test, vi } from 'vitest'
import { key } from '../../test/player.js'

// A key is rendered exactly when its button element is made.
const rendered = vi.hoisted(() => [])
vi.mock('react/jsx-dev-runtime', async (original) => {
  const runtime = await original()
  const jsxDEV = (type, props, ...rest) => {
    if (type === 'button' && props['data-letter']) rendered.push(props['data-letter'])
    return runtime.jsxDEV(type, props, ...rest)
  }
  return { ...runtime, jsxDEV }
})

function WithInlineHandler() {
  const game = useHangman({ words: ['banana'] })
  return (
    <Board game={game}>
      <Keyboard keys={game.keys} onGuess={(letter) => game.guess(letter)} />
    </Board>
  )
}

test.each([
  ['<Hangman>', () => <Hangman words={['banana']} />],
  ['an inline onGuess', WithInlineHandler],
])('with %s, a guess renders at most three keys', async (_, Game) => {
  render(<Game />)
  expect(new Set(rendered.splice(0)).size).toBe(26)
  await userEvent.click(key('n'))
  expect(rendered.splice(0)).toEqual(['a', 'n', 'n'])
  await userEvent.keyboard('z')
  expect(rendered.splice(0)).toEqual(['z'])
})
