import type { Meta, StoryObj } from '@storybook/react-vite'
import { sampleView } from '../../test/sample-view.js'
import { Speak } from './speak.js'

/** These stories are empty in a browser that has no English voice. */
const meta = {
  title: 'Parts/Speak',
  component: Speak,
  argTypes: { game: { control: false } },
  globals: { lang: 'en' },
} satisfies Meta<typeof Speak>
export default meta
type Story = StoryObj<typeof meta>

export const AfterTheRound: Story = { args: { game: sampleView('cat', 'cat') } }

export const AsTheClue: Story = { args: { game: { ...sampleView('cat'), current: { word: 'cat' } }, when: 'clue' } }
