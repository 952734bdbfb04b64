import { after, showing, type Story } from '../components/showing.js'

const wiring = { keys: 'keys', onGuess: 'guess', locale: 'locale' }

export default {
  ...showing({ name: 'Keyboard', wiring }, ['disabled', 'layout', 'letterCase', 'words']),
  title: 'Parts/Keyboard',
}

/** A hit is filled and ticked, and a miss is flat and struck out. Neither can be played again. */
export const InPlay: Story = after(['begun'], '[data-state=miss]')

export const Unused: Story = {}

/** Pass `disabled` once the round is over. */
export const Disabled: Story = { ...after(['begun'], '[data-state=miss]'), args: { disabled: true } }

/** The keys stand in the rows of the language's own keyboard. */
export const National: Story = { args: { layout: 'national' } }
