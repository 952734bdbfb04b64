import type { Meta, StoryObj } from '@storybook/react-vite'
import { Hint } from './hint.js'

const meta = {
  title: 'Parts/Hint',
  component: Hint,
  args: { hint: 'It carries its house on its back', category: 'Animals' },
} satisfies Meta<typeof Hint>
export default meta
type Story = StoryObj<typeof meta>

export const Always: Story = {}

export const OnRequest: Story = { args: { showHint: 'on-request' } }

export const Never: Story = { args: { showHint: 'never' } }

/** A screen reader gets the category, since the emoji's name would be the answer. */
export const Picture: Story = { args: { hint: '🐌' } }
