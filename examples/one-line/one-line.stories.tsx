import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { OneLine } from './one-line.js'
import code from './one-line.tsx?raw'

/** All that an app needs: the component and its stylesheet. */
export default {
  title: 'Examples/One line',
  component: OneLine,
  parameters: { docs: { page: pageWith({ 'one-line.tsx': code }) } },
} satisfies Meta<typeof OneLine>

export const Example: StoryObj<typeof OneLine> = {
  async play({ canvas, userEvent }) {
    await canvas.findByRole('img', { name: /^Word/ })
    await userEvent.click(canvas.getByRole('group'))
    await userEvent.keyboard('reactmbul')
    await expect(await canvas.findByText('You won!')).toBeVisible()
  },
}
