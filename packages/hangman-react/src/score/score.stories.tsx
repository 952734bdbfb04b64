import type { Meta, StoryObj } from '@storybook/react-vite'
import { Score } from './score.js'

const meta = { title: 'Parts/Score', component: Score } satisfies Meta<typeof Score>
export default meta
type Story = StoryObj<typeof meta>

export const InPlay: Story = { args: { wins: 12, losses: 3, lives: 4 } }

export const AtTheStart: Story = { args: { wins: 0, losses: 0, lives: 6 } }

export const LivesOnly: Story = { args: { lives: 4 } }
