import type { Meta, StoryObj } from '@storybook/react-vite'
import { english } from 'hangman-core/alphabets'
import { sampleView } from '../../test/sample-view.js'
import { MaskedWord } from './masked-word.js'

const meta = {
  title: 'Parts/MaskedWord',
  component: MaskedWord,
  argTypes: { slots: { table: { type: { summary: 'HangmanSlot[]' } } }, alphabet: { control: false } },
  args: { alphabet: english },
} satisfies Meta<typeof MaskedWord>
export default meta
type Story = StoryObj<typeof meta>

export const InPlay: Story = { args: { slots: sampleView('banana', 'a').slots } }

export const Hidden: Story = { args: { slots: sampleView('banana').slots } }

export const Found: Story = { args: { slots: sampleView('banana', 'abn').slots } }

/** After a loss the missed letters are red, slanted, and on a dotted line. */
export const Missed: Story = { args: { slots: sampleView('banana', 'auvwxyz').slots } }

/** Spaces, digits and punctuation are given, and a plain letter finds its accented forms. */
export const Phrase: Story = { args: { slots: sampleView('Crème brûlée for 2!', 'eu').slots } }
