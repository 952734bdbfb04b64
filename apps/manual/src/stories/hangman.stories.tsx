import { action } from 'storybook/actions'
import { WHOLE_GAME } from '../components/plan.js'
import { after, showing, type Story } from '../components/showing.js'

const rules = ['words', 'shuffle', 'seed', 'rounds', 'maxWrong']
const looks = ['figure', 'showHint', 'layout', 'letterCase', 'showSummary', 'speak', 'sounds']
const input = ['timeLimitMs', 'paused', 'waitForStart', 'allowSolve', 'allowReveal', 'confirmGiveUp', 'captureKeys']
const callbacks = ['onRoundStart', 'onMove', 'onRoundEnd', 'onFinish'].map((name) => [name, action(name)])

export default {
  ...showing(WHOLE_GAME, [...rules, ...looks, ...input], Object.fromEntries(callbacks)),
  title: 'Hangman',
}

/** Click a key, or click the game and type. */
export const Playable: Story = {}

export const Win: Story = after(['won'], '[data-status=won]')

/** A loss shows the letters that were missed. */
export const Lose: Story = after(['lost'], '[data-status=lost]')

/** Giving up is a loss, and leaves the drawing as it was. */
export const GiveUp: Story = after(['given up'], '[data-status=lost]')

/** `allowSolve` offers a field for the whole word, and `allowReveal` sells a letter for a life. */
export const SolveAndReveal: Story = { args: { allowSolve: true, allowReveal: true } }

export const HintOnRequest: Story = { args: { showHint: 'on-request' } }

/** The snowman melts with each miss. There are also `Flower` and `Balloons`. */
export const WithoutAGallows: Story = { args: { figure: 'Snowman', maxWrong: 8 } }

/** The keys stand in the rows of the language's own keyboard. */
export const NationalKeyboard: Story = { args: { layout: 'national', letterCase: 'lower' } }

/** After the last of `rounds`, "Play again" takes the place of "New word". */
export const ThreeRounds: Story = { ...after(['won', 'lost', 'won'], '[data-status=won]'), args: { rounds: '3' } }

/** Three timed words as they are written, with a sound for each move, and a summary at the end. */
export const Lesson: Story = {
  args: { rounds: '3', timeLimitMs: '300000', letterCase: 'as-written', sounds: true, showSummary: true },
}

/** The timer waits for "Start", and the word is hidden until then. */
export const FairClock: Story = {
  args: { rounds: '3', timeLimitMs: '300000', waitForStart: true, pauseWhenAway: true, showProgress: true },
}

/** `hangman-playful` is a ready theme for children. */
export const Playful: Story = {
  args: { className: 'hangman-playful', figure: 'Balloons' },
}

/** While the game is `paused`, every control is off and the timer is paused. */
export const Paused: Story = { args: { paused: true, timeLimitMs: '60000' } }

/** Play a letter and reload the page: the round and the score are still there. */
export const Saved: Story = {
  globals: { lang: 'en' },
  args: { storageKey: 'hangman-story' },
  // The save wins over these.
  parameters: { controls: { exclude: rules } },
}

/** `alphabet` beside `locale` sets the language of the words apart from that of the labels. */
export const EnglishWordsInSpanish: Story = {
  globals: { lang: 'es' },
  args: { words: 'owl, fox', alphabet: 'english' },
}

/** A word that the keys cannot play is never dealt. The player is not told why, as that could give it away. */
export const UnplayableWord: Story = {
  ...after([], '[role=alert]'),
  globals: { lang: 'en' },
  args: { words: 'привет' },
}
