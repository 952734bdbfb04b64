import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, fn } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { Quiz } from './quiz.js'
import code from './quiz.tsx?raw'

/** Ten words in order. `onDone` gets the score. */
export default {
  title: 'Examples/A ten-word quiz',
  component: Quiz,
  parameters: { docs: { page: pageWith({ 'quiz.tsx': code }) } },
} satisfies Meta<typeof Quiz>

export const Example: StoryObj<typeof Quiz> = {
  args: { onDone: fn() },
  async play({ canvas, userEvent, args }) {
    await canvas.findByText('Spell 1')
    await userEvent.click(canvas.getByRole('button', { name: 'Give up' }))
    for (const word of ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']) {
      await userEvent.click(canvas.getByRole('button', { name: 'New word' }))
      await userEvent.keyboard(word)
    }
    await expect(args.onDone).toHaveBeenCalledOnce()
    await expect(args.onDone).toHaveBeenCalledWith(9)
    await expect(canvas.queryByRole('button', { name: 'New word' })).toBeNull()
  },
}
