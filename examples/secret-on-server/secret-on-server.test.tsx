import { once } from 'node:events'
import { createServer } from 'node:http'
import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, onTestFinished, test, vi } from 'vitest'
import { SecretOnServer } from './secret-on-server.js'
import { handle } from './server.js'

test('no reply holds a hidden letter until the round is over', async () => {
  const server = createServer(handle).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  const replies = []
  const realFetch = fetch
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (...request) => {
    const response = await realFetch(...request)
    replies.push(await response.clone().json())
    return response
  })
  const patiently = { timeout: 20_000 }

  render(<SecretOnServer url={`http://127.0.0.1:${server.address().port}/`} />)
  await userEvent.click(await screen.findByRole('img', { name: /^Word/ }, patiently))
  await userEvent.keyboard('ez')
  await screen.findByRole('img', { name: 'Misses: 1 of 6' }, patiently)
  expect(JSON.stringify(replies)).not.toContain('secret')
  expect(
    replies
      .at(-1)
      .slots.map(({ char }) => char ?? '_')
      .join(''),
  ).toBe('_e__e_')

  await userEvent.click(screen.getByRole('button', { name: 'Give up' }))
  await screen.findByText('You lost', {}, patiently)
  expect(replies.at(-1).answer).toEqual({ word: 'secret' })
})
