import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { Redux } from './redux.js'
import code from './redux.tsx?raw'

/** The reducer is an ordinary one, and `getView` is its selector. The parts take any view. */
export default {
  title: 'Examples/In Redux',
  component: Redux,
  parameters: { docs: { page: pageWith({ 'redux.tsx': code }) } },
} satisfies Meta<typeof Redux>

export const Example: StoryObj<typeof Redux> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('group'))
    await userEvent.keyboard('store')
    await expect(await canvas.findByText('You won!')).toBeVisible()
  },
}
