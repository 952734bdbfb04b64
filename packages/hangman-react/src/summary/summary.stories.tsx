import type { Meta, StoryObj } from '@storybook/react-vite'
import { createGame } from 'hangman-core'
import { fn } from 'storybook/test'
import { Summary } from './summary.js'

function playedLesson() {
  const words = ['owl', { word: 'go', annotation: 'went, gone' }, 'polar bear']
  const game = createGame({ words, rounds: 'all', shuffle: false })
  for (const letters of ['oewl', 'aeiust', 'p']) {
    for (const letter of letters) game.guess(letter)
    game.newWord()
  }
  return game.getSnapshot()
}

const meta = {
  title: 'Parts/Summary',
  component: Summary,
  argTypes: { game: { control: false } },
} satisfies Meta<typeof Summary>
export default meta

export const Finished: StoryObj<typeof meta> = { args: { game: { ...playedLesson(), replayLost: fn() } } }
