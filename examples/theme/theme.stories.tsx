import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { Theme } from './theme.js'
import code from './theme.tsx?raw'
import css from './theme.css?raw'

/** Any ancestor can set the `--hangman-*` variables. The font and the text colour are inherited. */
export default {
  title: 'Examples/A theme',
  component: Theme,
  parameters: { docs: { page: pageWith({ 'theme.tsx': code, 'theme.css': css }) } },
} satisfies Meta<typeof Theme>

export const Example: StoryObj<typeof Theme> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('group'))
    await userEvent.keyboard('cz')
    await expect(canvas.getByRole('button', { name: 'C: in the word' })).toHaveStyle({ backgroundColor: '#b9f6ca' })
  },
}
