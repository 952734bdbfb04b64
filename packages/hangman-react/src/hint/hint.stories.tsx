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

const sun =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4" fill="gold"/></svg>'

/** `clue` has the address of a picture, of a sound, or of both. */
export const PictureFromAnAddress: Story = {
  args: { hint: undefined, clue: { image: `data:image/svg+xml,${encodeURIComponent(sun)}`, alt: 'A yellow disc' } },
}
