import { after, showing, type Story } from '../components/showing.js'

export default {
  ...showing({ name: 'Summary', wiring: { game: 'game' }, underGame: true }, ['words'], { rounds: '3' }),
  title: 'Parts/Summary',
}

export const Finished: Story = after(['won', 'lost', 'given up'], 'table')

/** Before the last round it has no button. */
export const UnderWay: Story = after(['won', 'lost'], 'table')
