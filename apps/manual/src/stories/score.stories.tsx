import { showing, type Story } from '../components/showing.js'

export default { ...showing({ name: 'Score' }, ['wins', 'losses', 'lives']), title: 'Parts/Score' }

export const InPlay: Story = { args: { wins: 12, losses: 3, lives: 4 } }

export const AtTheStart: Story = { args: { wins: 0, losses: 0, lives: 6 } }

/** A count that is left out is not shown. */
export const LivesOnly: Story = { args: { lives: 4 } }
