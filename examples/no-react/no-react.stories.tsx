import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { mountGame } from './no-react.js'
import code from './no-react.ts?raw'

/** `createGame` and the DOM. Vue, Svelte or a server would subscribe in the same way. */
export default {
  title: 'Examples/No React',
  render: () => <div ref={(root) => (root ? mountGame(root) : undefined)} />,
  parameters: { docs: { page: pageWith({ 'no-react.ts': code }) } },
} satisfies Meta

export const Example: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Your guess'), 'pzlain')
    await expect(canvas.getByRole('status')).toHaveTextContent('p l a i n (lives: 5)')
    await userEvent.click(canvas.getByRole('button', { name: 'New word' }))
    await expect(canvas.getByRole('status')).toHaveTextContent('_ _ _ _ _ _ (lives: 6)')
  },
}
