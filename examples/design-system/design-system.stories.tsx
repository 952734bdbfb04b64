import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { DesignSystem } from './design-system.js'
import code from './design-system.tsx?raw'

/** MUI draws the keys, the buttons and the clue. The focus, the arrows and the names are still the game's. */
export default {
  title: 'Examples/A design system',
  component: DesignSystem,
  parameters: { docs: { page: pageWith({ 'design-system.tsx': code }) } },
} satisfies Meta<typeof DesignSystem>

export const Example: StoryObj<typeof DesignSystem> = {
  async play({ canvas, userEvent }) {
    await expect(canvas.getByText('B1')).toBeVisible()
    await userEvent.click(canvas.getByRole('button', { name: 'A' }))
    await userEvent.keyboard('{ArrowRight}{Enter}')
    await expect(canvas.getByRole('button', { name: 'A: in the word' })).toHaveClass('MuiButton-contained')
    await expect(canvas.getByRole('button', { name: 'B: not in the word' })).toHaveFocus()
    await userEvent.keyboard('mteril')
    await expect(canvas.getByRole('button', { name: 'New word' })).toHaveClass('MuiButton-root')
  },
}
