import type { Meta, StoryObj } from '@storybook/react-vite'
import { sampleView } from '../../test/sample-view.js'
import { Timer } from './timer.js'

const meta = {
  title: 'Parts/Timer',
  component: Timer,
  argTypes: { game: { control: false } },
} satisfies Meta<typeof Timer>
export default meta

export const InPlay: StoryObj<typeof meta> = { args: { game: { ...sampleView('cat'), getTimeLeft: () => 83_000 } } }
