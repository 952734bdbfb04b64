import { showing, type Story } from '../components/showing.js'

export default {
  ...showing({ name: 'Timer', wiring: { game: 'game' } }, ['timeLimitMs', 'paused'], { timeLimitMs: '300000' }),
  title: 'Parts/Timer',
}

export const InPlay: Story = {}

export const Paused: Story = { args: { paused: true } }
