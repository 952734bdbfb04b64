import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { WordService } from './word-service.js'
import code from './word-service.tsx?raw'
import server from './server.ts?raw'

/** Each word comes from a server, or from the fallback when the server fails. */
export default {
  title: 'Examples/A word service',
  component: WordService,
  parameters: { docs: { page: pageWith({ 'word-service.tsx': code, 'server.ts': server }) } },
} satisfies Meta<typeof WordService>

export const Example: StoryObj<typeof WordService> = {
  async play({ canvas }) {
    // A published Storybook has no server behind it.
    if (!import.meta.env.DEV) return
    await expect(await canvas.findByText('Look up at the sky', {}, { timeout: 20_000 })).toBeVisible()
  },
}
