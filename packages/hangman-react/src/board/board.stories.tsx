import type { Meta, StoryObj } from '@storybook/react-vite'
import { english } from 'hangman-core/alphabets'
import { expect } from 'storybook/test'
import { Board, Keyboard, MaskedWord, useHangman, type BoardProps } from '../index.js'

type Args = Omit<BoardProps, 'game'>

function Game(args: Args) {
  const game = useHangman({ words: ['keyboard'], alphabet: english })
  return (
    <Board {...args} game={game}>
      <MaskedWord slots={game.slots} />
      <Keyboard keys={game.keys} onGuess={game.guess} disabled={game.status !== 'playing'} />
    </Board>
  )
}

const meta: Meta<BoardProps> = { title: 'Parts/Board', component: Board, render: (args) => <Game {...args} /> }
export default meta
type Story = StoryObj<Args>

/** Typing plays once the game has the focus. */
export const KeysWhenFocused: Story = {}

/** Typing plays from anywhere on the page, but never from a text field. */
export const KeysFromThePage: Story = {
  globals: { lang: 'en' },
  args: { captureKeys: 'page' },
  async play({ canvas, userEvent }) {
    await userEvent.keyboard('k')
    await expect(canvas.getByRole('button', { name: 'K: in the word' })).toBeVisible()
  },
}

export const NoPhysicalKeys: Story = { args: { captureKeys: 'off' } }

export const LowerCase: Story = { args: { letterCase: 'lower' } }
