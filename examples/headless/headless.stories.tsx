import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { Headless } from './headless.js'
import code from './headless.tsx?raw'

/** The hook alone, with no part and no stylesheet. */
export default {
  title: 'Examples/Headless',
  component: Headless,
  parameters: { docs: { page: pageWith({ 'headless.tsx': code }) } },
} satisfies Meta<typeof Headless>

export const Example: StoryObj<typeof Headless> = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Your guess'), 'paz')
    await expect(canvas.getByRole('status')).toHaveTextContent('p _ a _ _ (playing, lives: 5)')
  },
}
