import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { SecretOnServer } from './secret-on-server.js'
import code from './secret-on-server.tsx?raw'
import server from './server.ts?raw'

/** The server runs the reducer and sends only the view, so the browser never has the answer of a running round. */
export default {
  title: 'Examples/The secret on a server',
  component: SecretOnServer,
  parameters: { docs: { page: pageWith({ 'secret-on-server.tsx': code, 'server.ts': server }) } },
} satisfies Meta<typeof SecretOnServer>

export const Example: StoryObj<typeof SecretOnServer> = {
  async play({ canvas, userEvent }) {
    // A published Storybook has no server behind it.
    if (!import.meta.env.DEV) return
    await canvas.findByRole('img', { name: /^Word/ }, { timeout: 20_000 })
    await userEvent.click(canvas.getByRole('group'))
    await userEvent.keyboard('secrt')
    await expect(await canvas.findByText('You won!', {}, { timeout: 20_000 })).toBeVisible()
  },
}
