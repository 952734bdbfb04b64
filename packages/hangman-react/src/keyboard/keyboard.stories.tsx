import type { Meta, StoryObj } from '@storybook/react-vite'
import { english } from 'hangman-core/alphabets'
import { expect, fn } from 'storybook/test'
import { sampleView } from '../../test/sample-view.js'
import { Keyboard } from './keyboard.js'

const meta = {
  title: 'Parts/Keyboard',
  component: Keyboard,
  argTypes: { keys: { control: false, table: { type: { summary: 'HangmanKey[]' } } }, alphabet: { control: false } },
  args: { keys: sampleView('banana', 'aenst').keys, alphabet: english, onGuess: fn() },
} satisfies Meta<typeof Keyboard>
export default meta
type Story = StoryObj<typeof meta>

/** A hit is green and round; a miss is grey and struck out. Neither can be played again. */
export const InPlay: Story = {
  async play({ canvas, userEvent, args }) {
    for (const name of [/^A:/, 'B']) await userEvent.click(canvas.getByRole('button', { name }))
    await expect(args.onGuess).toHaveBeenCalledOnce()
    await expect(args.onGuess).toHaveBeenCalledWith('b')
  },
}

export const Unused: Story = { args: { keys: sampleView('banana').keys } }

export const Disabled: Story = { args: { disabled: true } }

export const National: Story = { args: { layout: 'national' } }
