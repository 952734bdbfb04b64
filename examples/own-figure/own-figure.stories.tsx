import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { OwnFigure } from './own-figure.js'
import code from './own-figure.tsx?raw'

/** A figure draws SVG children in a box of 120 by 120. */
export default {
  title: 'Examples/A figure of your own',
  component: OwnFigure,
  parameters: { docs: { page: pageWith({ 'own-figure.tsx': code }) } },
} satisfies Meta<typeof OwnFigure>

export const Example: StoryObj<typeof OwnFigure> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('group'))
    await userEvent.keyboard('z')
    await expect(canvas.getByRole('img', { name: 'Misses: 1 of 4' }).querySelector('rect')).toHaveAttribute(
      'width',
      '60',
    )
  },
}
