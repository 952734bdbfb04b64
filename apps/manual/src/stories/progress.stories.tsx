import { showing, type Story } from '../components/showing.js'

export default {
  ...showing({ name: 'Progress', wiring: { game: 'game' }, underGame: true }, ['rounds'], { rounds: '10' }),
  title: 'Parts/Progress',
}

export const InPlay: Story = {}
