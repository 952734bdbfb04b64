import { showing, type Story } from '../components/showing.js'

export default {
  ...showing({ name: 'Speak', wiring: { game: 'game' }, underGame: true }, ['when', 'words']),
  title: 'Parts/Speak',
}

/** The button is there all along, for a dictation. */
export const AsTheClue: Story = { args: { when: 'clue' } }

/** The button comes once the round is over. */
export const AfterTheRound: Story = { parameters: { script: ['won'] } }
