import type { Meta, StoryObj } from '@storybook/react-vite'
import * as hangman from '../index.js'
import { Gallows } from './gallows.js'

const meta = {
  title: 'Parts/Gallows',
  component: Gallows,
  args: { wrong: 3, maxWrong: 6, status: 'playing' },
  argTypes: {
    wrong: { control: { type: 'range', min: 0, max: 12 } },
    maxWrong: { control: { type: 'range', min: 1, max: 12 } },
    status: { options: ['idle', 'playing', 'won', 'lost'], control: 'inline-radio' },
    figure: { control: false },
  },
} satisfies Meta<typeof Gallows>
export default meta
type Story = StoryObj<typeof meta>

export const InPlay: Story = {}

export const Empty: Story = { args: { wrong: 0 } }

export const Complete: Story = { args: { wrong: 6, status: 'lost' } }

export const TwelveLives: Story = { args: { wrong: 12, maxWrong: 12, status: 'lost' } }

export const Snowman: Story = { args: { figure: hangman.Snowman, wrong: 2 } }

export const Flower: Story = { args: { figure: hangman.Flower, wrong: 2 } }

export const Balloons: Story = { args: { figure: hangman.Balloons, wrong: 2 } }
