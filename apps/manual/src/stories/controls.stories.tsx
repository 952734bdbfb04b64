import type { Part } from '../components/plan.js'
import { after, showing, type Story } from '../components/showing.js'

const part: Part = { name: 'Controls', wiring: { game: 'game', locale: 'locale' } }

export default { ...showing(part, ['allowSolve', 'allowReveal', 'confirmGiveUp']), title: 'Parts/Controls' }

export const InPlay: Story = {}

/** A wrong word costs a life, and so does a revealed letter. */
export const SolveAndReveal: Story = { args: { allowSolve: true, allowReveal: true } }

/** "Give up" asks first. */
export const ConfirmGiveUp: Story = { args: { confirmGiveUp: true } }

export const Won: Story = after(['won'], '[data-result=won]')

export const Lost: Story = after(['lost'], '[data-result=lost]')

/** After the last of `rounds`, the button begins the game again. */
export const Finished: Story = { ...after(['won'], '[data-result=won]'), args: { rounds: '1' } }

/** No word could be dealt, as this one has no letter. */
export const Failed: Story = { ...after([], '[role=alert]'), args: { words: '1984' } }
