import { showing, type Story } from '../components/showing.js'

const snail = { hint: 'It carries its house on its back', category: 'Animals' }

export default { ...showing({ name: 'Hint' }, ['hint', 'category', 'showHint'], snail), title: 'Parts/Hint' }

export const Always: Story = {}

export const OnRequest: Story = { args: { showHint: 'on-request' } }

/** The category still shows. */
export const Never: Story = { args: { showHint: 'never' } }

/** One emoji is a picture. A screen reader gets the category, since the emoji's name would be the answer. */
export const Picture: Story = { args: { hint: '🐌' } }

const disc = '<circle cx="5" cy="5" r="4" fill="gold"/>'
const image = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${disc}</svg>`

/** `clue` has the address of a picture, of a sound, or of both. */
export const PictureFromAnAddress: Story = {
  args: { hint: '', category: 'Sky', clue: { alt: 'A yellow disc', image } },
}
