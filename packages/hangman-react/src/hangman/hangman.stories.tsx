import type { Meta, StoryObj } from '@storybook/react-vite'
import type { Word } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { expect, fn } from 'storybook/test'
import { Balloons, Board, Controls, Flower, Gallows, Hangman, Hint, Keyboard, Snowman } from '../index.js'
import { es } from '../locales/index.js'

const packs = import.meta.glob<readonly Word[]>(['../../../hangman-core/src/words/??.ts'], { import: 'words' })
const figures = { Gallows: undefined, Snowman, Flower, Balloons }

/** A control for an option that `<Hangman>` hands on. The part's own tab of the table describes it. */
const optionOf = (part: string, options?: string[]) =>
  ({ description: `See ${part}.`, options, control: options ? 'inline-radio' : 'boolean' }) as const

const meta = {
  title: 'Hangman',
  component: Hangman,
  subcomponents: { Board, Gallows, Hint, Keyboard, Controls },
  args: { onMove: fn(), onRoundEnd: fn() },
  argTypes: {
    figure: { ...optionOf('Gallows', Object.keys(figures)), mapping: figures },
    captureKeys: optionOf('Board', ['focus', 'page', 'off']),
    letterCase: optionOf('Board', ['upper', 'lower', 'as-written']),
    showHint: optionOf('Hint', ['always', 'on-request', 'never']),
    layout: optionOf('Keyboard', ['alphabetical', 'national']),
    allowSolve: optionOf('Controls'),
    allowReveal: optionOf('Controls'),
    confirmGiveUp: optionOf('Controls'),
    sounds: optionOf('Board'),
    speak: optionOf('Speak', ['after', 'clue']),
    maxWrong: { control: { type: 'range', min: 1, max: 12 } },
  },
  // A story without words of its own plays the pack of the toolbar's language.
  loaders: [async ({ globals }) => ({ pack: await packs[`../../../hangman-core/src/words/${globals.lang}.ts`]?.() })],
  render: (args, { loaded }) => (
    <Hangman key={`${loaded.pack[0].word}:${args.maxWrong}`} words={loaded.pack} {...args} />
  ),
} satisfies Meta<typeof Hangman>
export default meta
type Story = StoryObj<typeof meta>

const inEnglish = { lang: 'en' }
const banana = [{ word: 'banana', hint: 'It comes in its own yellow wrapper', category: 'Fruit' }]

/** Click a key, or click the game and type. */
export const Playable: Story = {}

export const Win: Story = {
  globals: inEnglish,
  args: { words: banana },
  async play({ canvas, userEvent, args }) {
    for (const name of 'AXNB') await userEvent.click(canvas.getByRole('button', { name }))
    await expect(canvas.getByText('You won!')).toBeVisible()
    await expect(args.onRoundEnd).toHaveBeenCalledWith(expect.objectContaining({ wins: 1, wrong: 1 }))
  },
}

export const Lose: Story = {
  globals: inEnglish,
  args: { words: banana },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('group'))
    await userEvent.keyboard('aeiouyz')
    await expect(canvas.getByText('You lost')).toBeVisible()
    await expect(canvas.getByRole('img', { name: 'Misses: 6 of 6' })).toBeVisible()
  },
}

/** Giving up is a loss, and leaves the drawing as it was. */
export const GiveUp: Story = {
  globals: inEnglish,
  args: { words: banana },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Z' }))
    await userEvent.click(canvas.getByRole('button', { name: 'Give up' }))
    await expect(canvas.getByRole('button', { name: 'New word' })).toBeVisible()
    await expect(canvas.getByRole('img', { name: 'Misses: 1 of 6' })).toBeVisible()
  },
}

/** `allowSolve` offers a field for the whole word; `allowReveal` sells a letter for a life. */
export const SolveAndReveal: Story = { args: { allowSolve: true, allowReveal: true } }

export const HintOnRequest: Story = { args: { showHint: 'on-request' } }

export const WithoutAGallows: Story = { args: { figure: Snowman, maxWrong: 8 } }

export const NationalKeyboard: Story = { args: { layout: 'national', letterCase: 'lower' } }

/** After the last of `rounds`, "Play again" takes the place of "New word". */
export const ThreeRounds: Story = { args: { rounds: 3 } }

/** Three timed words as they are written, with a sound for each move, the word spoken after it, and a summary. */
export const Lesson: Story = {
  args: {
    rounds: 3,
    timeLimitMs: 90_000,
    letterCase: 'as-written',
    sounds: true,
    speak: 'after',
    showSummary: true,
    confirmGiveUp: true,
  },
}

/** `className="hangman-playful"` is a ready theme for children. */
export const Playful: Story = { args: { className: 'hangman-playful', figure: Balloons } }

/** While `paused`, every control is off and the clock stands. */
export const Paused: Story = { args: { paused: true, timeLimitMs: 60_000 } }

/** Reload the page: the round and the score are still there. */
export const Saved: Story = { globals: inEnglish, args: { storageKey: 'hangman-story' } }

/** `alphabet` beside `locale` sets the language of the words apart from that of the labels. */
export const EnglishWordsInSpanish: Story = { globals: inEnglish, args: { locale: es, alphabet: english } }

/** A word that cannot be played is never dealt. The cause is in the console, and in the hook's `error`. */
export const UnplayableWord: Story = {
  globals: inEnglish,
  args: { words: ['привет'] },
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('No word to play')
  },
}
