import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { Rearranged } from './rearranged.js'
import code from './rearranged.tsx?raw'
import css from './rearranged.css?raw'

/** The hook and the parts, in an order and a layout of your own. */
export default {
  title: 'Examples/Rearranged parts',
  component: Rearranged,
  parameters: { docs: { page: pageWith({ 'rearranged.tsx': code, 'rearranged.css': css }) } },
} satisfies Meta<typeof Rearranged>

export const Example: StoryObj<typeof Rearranged> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('group'))
    await userEvent.keyboard('tulip')
    await expect(await canvas.findByText('You won!')).toBeVisible()
  },
}
