import { act, render, screen, waitFor } from '@testing-library/react'
import { hostRoom } from 'hangman-core/remote'
import { StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { joinAs, startServer, type as typeAs } from '../../../hangman-server/test/rooms.js'
import { button, key, type, word } from '../../test/player.js'
import { Hangman } from '../index.js'
import { es } from '../locales/es.js'
import { useRemoteGame, useRoomHost } from './index.js'

function Player({ url, code, locale }) {
  const game = useRemoteGame({ url, code, locale, name: 'Ana', init: { headers: { inline: 'yes' } } })
  return <Hangman game={game} showProgress showSummary />
}

const soon = (check) => waitFor(check, { timeout: 20_000 })
const shows = (selector, text) => soon(() => expect(document.querySelector(selector)).toHaveTextContent(text))
const buttons = () => [...document.querySelectorAll('.hangman-button')].map(({ textContent }) => textContent)

async function enter(settings) {
  const setup = await startServer()
  const room = await setup.open(settings)
  const view = render(<Player {...room} />, { wrapper: StrictMode })
  await soon(() => expect(key('a')).toBeInTheDocument())
  return { ...setup, ...view, room }
}

test('a lesson is played to its summary, by one player even in StrictMode', async () => {
  const { server, room } = await enter({ words: ['cat', 'ox'], allowSolve: true })
  await shows('.hangman-progress', 'Word 1 of 2')
  await type('cat')
  await shows('.hangman-result', 'You won!')
  act(() => button('New word').click())
  await shows('.hangman-progress', 'Word 2 of 2')
  expect(buttons()).toEqual(['Solve', 'Give up'])
  await type('ox')

  await shows('.hangman-summary', 'Won: 2 of 2')
  expect(buttons()).toEqual(['Solve'])
  expect(await server.getResults(room.code)).toMatchObject([{ points: 2 }])
})

test('a key looks pending, and a lost connection is shown, until the server answers', async () => {
  const { network, server } = await enter({ words: ['café'] })
  network.handle = () => new Response('', { status: 502 })
  await type('É')
  expect(key('e')).toHaveAttribute('data-pending')
  await shows('.hangman-room-status', 'No connection')
  expect(word()).toBe('____')

  network.handle = server.fetch
  await soon(() => expect(word()).toBe('___É'))
  expect(key('e')).not.toHaveAttribute('data-pending')
  expect(document.querySelector('.hangman-room-status')).toBeEmptyDOMElement()
})

test('in a race, a loss is announced without its word, and the word when the round is over', async () => {
  const { room } = await enter({ mode: 'race', words: ['ox', 'cat'], maxWrong: 1 })
  const ben = await act(() => joinAs('Ben', room))
  await shows('.hangman-room-status', 'Waiting for the next word')
  expect(buttons()).toEqual([])
  await act(async () => hostRoom(room).next())
  await soon(() => expect(word()).toBe('__'))

  await type('z')
  await shows('.hangman > .hangman-announcer', /^Z: not in the word\. You lost\.$/)
  expect(buttons()).toEqual([])
  await act(() => typeAs(ben, 'ox'))
  await shows('.hangman > .hangman-announcer', 'The word was ox')
})

test("in turns, the keys are off until it is the player's turn", async () => {
  const { room } = await enter({ mode: 'turns', words: ['cat'] })
  const ben = await act(() => joinAs('Ben', room))
  await act(async () => hostRoom(room).next())
  await shows('.hangman-room-status', 'Your turn')
  expect(buttons()).toEqual([])
  await type('c')
  await shows('.hangman-room-status', 'It is Ben’s turn')
  expect(key('a')).toHaveAttribute('aria-disabled')

  await soon(() => expect(ben.getSnapshot().canMove).toBe(true))
  await act(() => typeAs(ben, 'z'))
  await shows('.hangman-room-status', 'Your turn')
  expect(key('a')).not.toHaveAttribute('aria-disabled')
})

test('a removed player is told so and can return, and another code is another room', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const { room, rerender } = await enter({ words: ['cat'] })
  await hostRoom(room).remove('1')
  await shows('[role=alert]', 'You are no longer in this room')
  act(() => button('Try again').click())
  await soon(() => expect(word()).toBe('___'))

  rerender(<Player {...room} code="BBBBBB" locale={es} />)
  await shows('[role=alert]', 'No hay ninguna sala con este código')
})

test('a host sees the players, and deals', async () => {
  const room = await (await startServer()).open({ mode: 'race', words: ['cat'] })
  function Host() {
    const { players, next } = useRoomHost(room)
    return <button onClick={next}>{players.map(({ name, status }) => `${name}: ${status}`).join()}</button>
  }
  render(<Host />)
  await act(() => joinAs('Ben', room))
  await shows('button', 'Ben: idle')
  act(() => screen.getByRole('button').click())
  await shows('button', 'Ben: playing')
})

test('on a server it renders as loading, and sends no request', () => {
  const fetch = vi.spyOn(globalThis, 'fetch')
  expect(renderToString(<Player url="/api/rooms" code="BBBBBB" />)).toContain('Loading…')
  expect(fetch).not.toHaveBeenCalled()
})
