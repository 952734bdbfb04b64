import type { Meta, StoryObj } from '@storybook/react-vite'
import { checkWord } from 'hangman-core'
import { fn } from 'storybook/test'
import { sampleView } from '../../test/sample-view.js'
import { Controls } from './controls.js'

const actions = { solve: fn(), reveal: fn(), surrender: fn(), newWord: fn(), restart: fn() }
const playing = { ...sampleView('cat'), ...actions }
const won = { ...sampleView('cat', 'cat'), ...actions }

const meta = {
  title: 'Parts/Controls',
  component: Controls,
  argTypes: { game: { control: false } },
  args: { game: playing },
} satisfies Meta<typeof Controls>
export default meta
type Story = StoryObj<typeof meta>

export const InPlay: Story = {}

export const SolveAndReveal: Story = { args: { allowSolve: true, allowReveal: true } }

export const Won: Story = { args: { game: won } }

export const Lost: Story = { args: { game: { ...sampleView('cat', 'uvwxyz'), ...actions } } }

export const Loading: Story = { args: { game: { ...won, loading: true } } }

export const Failed: Story = { args: { game: { ...won, error: checkWord('1984') } } }

export const Finished: Story = { args: { game: { ...won, finished: true } } }

export const ConfirmGiveUp: Story = { args: { confirmGiveUp: true } }
