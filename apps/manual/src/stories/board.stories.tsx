import type { Part } from '../components/plan.js'
import { showing, type Story } from '../components/showing.js'

const children: Part[] = [{ name: 'MaskedWord' }, { name: 'Keyboard' }, { name: 'Controls' }]

export default {
  ...showing({ name: 'Board', wiring: { game: 'game' }, children }, [
    'captureKeys',
    'disabled',
    'waitForStart',
    'sounds',
    'letterCase',
    'words',
  ]),
  title: 'Parts/Board',
}

/** Typing plays once the game has the focus. */
export const KeysWhenFocused: Story = {}

/** Typing plays from anywhere on the page, but never from a text field. */
export const KeysFromThePage: Story = { args: { captureKeys: 'page' } }

/** Only the keys on screen play. */
export const NoPhysicalKeys: Story = { args: { captureKeys: 'off' } }

/** The parts take their language and their case from the Board. */
export const LowerCase: Story = { args: { letterCase: 'lower' } }

/** Nothing acts, as while it is someone else's turn. */
export const Disabled: Story = { args: { disabled: true } }
