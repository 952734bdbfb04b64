import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, test, vi } from 'vitest'
import { SecretOnServer } from './secret-on-server.js'
import { POST } from './server.js'

test('no reply holds a hidden letter until the round is over', async () => {
  const replies = []
  vi.spyOn(globalThis, 'fetch').mockImplementation(async (url) => {
    const response = await POST(new Request(url))
    replies.push(await response.clone().json())
    return response
  })
  const patiently = { timeout: 20_000 }

  render(<SecretOnServer url="http://localhost/api/game" />)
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
