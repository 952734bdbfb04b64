import { showing, type Story } from '../components/showing.js'

export default {
  ...showing({ name: 'Gallows' }, ['wrong', 'maxWrong', 'figure'], { wrong: 3 }),
  title: 'Parts/Gallows',
}

export const InPlay: Story = {}

export const Empty: Story = { args: { wrong: 0 } }

export const Complete: Story = { args: { wrong: 6, status: 'lost' } }

/** More lives add a face, hands and feet, so that every miss changes the picture. */
export const TwelveLives: Story = { args: { wrong: 12, maxWrong: 12, status: 'lost' } }

/** It melts. */
export const Snowman: Story = { args: { figure: 'Snowman', wrong: 2 } }

/** It loses its petals. */
export const Flower: Story = { args: { figure: 'Flower', wrong: 2 } }

/** They pop. */
export const Balloons: Story = { args: { figure: 'Balloons', wrong: 2 } }

/** A figure with a face shows the `status`. */
export const Won: Story = { args: { figure: 'Snowman', wrong: 2, status: 'won' } }
