import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { pageWith } from '../docs-page.js'
import { Lesson } from './lesson.js'
import code from './lesson.tsx?raw'

/** Ten timed words with ids of their own, a pause, and results that are posted at the end. */
export default {
  title: 'Examples/A timed lesson',
  component: Lesson,
  parameters: { docs: { page: pageWith({ 'lesson.tsx': code }) } },
} satisfies Meta<typeof Lesson>

export const Example: StoryObj<typeof Lesson> = {
  args: { url: '/api/results' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Pause' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Q' }))
    await expect(canvas.getByRole('img', { name: 'Misses: 0 of 6' })).toBeVisible()
    await userEvent.click(canvas.getByRole('checkbox', { name: 'Pause' }))
  },
}
