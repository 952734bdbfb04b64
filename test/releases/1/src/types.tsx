// Builds and reads every type of the first release. It is compiled, never run.
import type * as core from 'hangman-core'
import {
  checkWord,
  dailyWord,
  fromList,
  fromService,
  getView,
  HangmanError,
  hangmanReducer,
  initialState,
  restoreState,
} from 'hangman-core'
import { alphabetFor, english } from 'hangman-core/alphabets'
import type * as lists from 'hangman-core/lists'
import { readWordList } from 'hangman-core/lists'
import { createEvilReducer, createSolver, type Solver, type SolverView } from 'hangman-core/solver'
import { words } from 'hangman-core/words/de'
import type * as react from 'hangman-react'
import { Balloons, Flower, Hangman, Snowman, useHangman } from 'hangman-react'
import { de } from 'hangman-react/locales'

/** `built` stops compiling if the type gets narrower or gains a required field, and `read` if it gets wider. */
declare function use<T>(built: T, read: (value: T) => unknown): T
declare function texts(...values: (string | undefined)[]): void
declare function numbers(...values: (number | undefined)[]): void
declare function flags(...values: (boolean | undefined)[]): void
type Status = 'idle' | 'playing' | 'won' | 'lost'

const word = use<core.Word>({ word: 'owl', hint: 'Hoots', category: 'Birds' }, (w) =>
  texts(w.word.trim(), w.hint, w.category),
)
const input = use<core.WordInput>('owl', (w) => (typeof w === 'string' ? w : w.word).length)
const seed = use<core.Seed>(7, (s) => s satisfies string | number)
const params = use<core.Params>({ line: 1, word: 'owl' }, (p) => p satisfies Record<string, string | number>)
const alphabet = use<core.Alphabet>({ lang: 'en', letters: ['o'], rows: [['o']], fold: { ö: 'o' }, dir: 'ltr' }, (a) =>
  texts(a.lang.trim(), ...a.letters, a.rows?.[0][0], a.fold?.ö, a.dir satisfies 'ltr' | 'rtl' | undefined),
)
const move = use<core.Move>({ type: 'guess', letter: 'o' }, (m) =>
  texts({ guess: 'G', solve: 'S', reveal: 'R', surrender: 'X' }[m.type], m.type === 'solve' ? m.word : ''),
)
const action = use<core.Action>({ type: 'newWord', word: input, maxWrong: 6, alphabet }, (a) =>
  a.type === 'newWord' ? numbers(a.maxWrong) : (a satisfies core.Move),
)
const round = use<core.Round>(
  { secret: word, alphabet, maxWrong: 6, moves: [move] },
  (r) => r.maxWrong - r.moves.length,
)
const state = use<core.HangmanState>({ version: 1, round, dealt: 1, wins: 0, losses: 0 }, (s) =>
  numbers(s.version satisfies 1, s.dealt - s.wins - s.losses, s.round?.maxWrong),
)
const key = use<core.HangmanKey>(
  { letter: 'o', state: 'hit' },
  (k) => ({ unused: 0, hit: 1, miss: 2 })[k.state] + k.letter.length,
)
const slot = use<core.HangmanSlot>({ state: 'hidden' }, (s) =>
  s.state === 'hidden' ? '_' : { found: s.char, missed: s.char, given: s.char }[s.state].trim(),
)
const view = use<core.HangmanView>(
  {
    status: 'playing',
    alphabet,
    slots: [slot],
    keys: [key],
    moves: [{ ...move, hit: true }],
    wrong: 0,
    maxWrong: 6,
    lives: 6,
    dealt: 1,
    wins: 0,
    losses: 0,
  },
  (v) => [
    texts(v.status satisfies Status, v.hint, v.category, v.answer?.word),
    flags(v.moves[0].hit),
    v.lives + v.wrong - v.maxWrong,
  ],
)
const lengths = use<core.Lengths>({ minLength: 3, maxLength: 9 }, (l) => numbers(l.minLength, l.maxLength))
const order = use<core.ListOptions>({ ...lengths, seed, shuffle: false }, (o) => flags(o.shuffle))
const source = use<core.WordSource>(
  async ({ index, signal }) => (signal?.aborted ? 'owl' : words[index]),
  async (next) => (await next({ index: 0, alphabet })) satisfies string | core.Word,
)
const service = use<core.ServiceOptions>({ fallback: source, headers: { a: 'b' }, timeoutMs: 9 }, (o) => [
  numbers(o.timeoutMs),
  texts(o.headers?.a),
])
use<HangmanError>(new HangmanError('code', 'message', params), (e) => texts(e.code.trim(), e.message))

getView(hangmanReducer(restoreState(initialState), action)) satisfies core.HangmanView
;[fromList(words, order), fromService('/word', service)] satisfies core.WordSource[]
texts(dailyWord(words, new Date()).word, checkWord(input, english)?.code, alphabetFor(words).lang)

const role = use<lists.ColumnRole>('hint', (r) => ({ word: 0, hint: 1, category: 2 })[r])
const choice = use<lists.ColumnChoice>(null, (c) => c satisfies string | number | null)
const column = use<lists.Column>({ name: 'Hint', role, samples: ['Hoots'] }, (c) => texts(c.name, ...c.samples))
const notice = use<lists.Notice>({ code: 'any', message: 'Text', params }, (n) => n.code.length + n.message.length)
const skipped = use<lists.SkippedEntry>({ ...notice, line: 1, text: '123' }, (s) => s.line + s.text.length)
const reading = use<lists.ReadOptions>(
  { separator: ';', wordColumn: 1, hintColumn: 'Hint', categoryColumn: choice },
  (o) => texts(o.separator),
)
use<lists.WordList>(
  { words: [word], columns: [column], warnings: [notice], skipped: [skipped] },
  (l) => l.words[0].word + l.skipped[0].line,
)
readWordList(new Uint8Array(), reading) satisfies lists.WordList

const seen = use<SolverView>({ keys: [key], slots: [slot], lives: 6 }, (v) => v.lives - v.keys.length - v.slots.length)
use<Solver>({ bestGuess: () => 'e', candidates: () => [], difficulty: () => 0, odds: () => 0 }, (s) => [
  texts(s.bestGuess(seen), ...s.candidates(view)),
  s.difficulty('owl') + s.odds(seen, 'e'),
])
createSolver(words, alphabet) satisfies Solver

// prettier-ignore
const labels = use<react.Labels>({
  answer: '', blank: '', dealt: '', error: '', figure: '', game: '', giveUp: '', hit: '', keyboard: '', lives: '',
  livesLeft: '', loading: '', losses: '', lost: '', miss: '', missed: '', newWord: '', picture: '', playAgain: '',
  reveal: '', showHint: '', solve: '', solveField: '', space: '', tryAgain: '', wins: '', won: '', word: '', wrongWord: '',
}, (l) => l.newWord.trim())
const locale = use<react.Locale>({ lang: 'en', alphabet, labels }, (l) =>
  texts(l.lang.trim(), l.labels.won, de.labels.won.trim()),
)
const language = use<react.LanguageProps>({ locale, alphabet, letterCase: 'lower' }, (p) =>
  texts(p.letterCase, p.locale?.lang),
)
const part = use<react.PartProps>({ ...language, className: 'mine' }, (p) => texts(p.className))
use<react.FigureProps>({ wrong: 0, maxWrong: 6, status: 'idle' }, (p) => [
  p.maxWrong - p.wrong,
  p.status satisfies Status,
  Balloons(p),
  Flower(p),
])
use<react.GallowsProps>({ wrong: 1, maxWrong: 6, status: 'lost', figure: Snowman }, (p) =>
  numbers(p.wrong + 1, p.maxWrong),
)
use<react.ScoreProps>({ ...part, wins: 1, losses: 2, lives: 3 }, (p) => numbers(p.wins, p.losses, p.lives))
use<react.HintProps>({ hint: undefined, category: 'Birds', showHint: 'never' }, (p) =>
  texts(p.hint, p.category, p.showHint satisfies 'always' | 'on-request' | 'never' | undefined),
)
use<react.MaskedWordProps>({ slots: [slot] }, (p) => p.slots.length)
use<react.KeyboardProps>(
  { keys: [key], onGuess: (letter) => letter.trim(), disabled: true, layout: 'national' },
  (p) => [p.keys.length, p.onGuess?.('a'), p.layout satisfies 'alphabetical' | 'national' | undefined],
)
use<react.ControlsProps>({ game: { ...view, newWord() {} }, allowSolve: true, allowReveal: true }, (p) => [
  p.game.lives - 1,
  p.game.newWord?.(),
])
use<react.BoardProps>({ game: view, captureKeys: 'page', children: 'Text' }, (p) => [
  p.game.guess?.('a'),
  p.captureKeys satisfies 'focus' | 'page' | 'off' | undefined,
])
const options = use<react.HangmanOptions>(
  {
    words: source,
    maxWrong: 6,
    rounds: 3,
    seed,
    locale,
    alphabet,
    storageKey: 'key',
    reducer: createEvilReducer(words),
    onMove: ({ hit }, { lives }) => [flags(hit), numbers(lives)],
    onRoundEnd: ({ answer }) => texts(answer?.word),
  },
  (o) => [
    numbers(o.maxWrong),
    texts(o.storageKey),
    o.reducer?.(state, action).wins,
    o.onMove?.({ ...move, hit: true }, view),
  ],
)
use<react.HangmanProps>({ ...options, figure: Flower, showHint: 'always', allowSolve: true }, (p) => <Hangman {...p} />)
use<react.HangmanGame>(useHangman(options), (g) => [
  flags(g.finished, g.loading),
  texts(g.error?.message, g.locale.lang),
  g.state.wins + g.lives,
  [g.guess('a'), g.solve('owl'), g.reveal(), g.surrender(), g.newWord(word), g.restart()],
  <button key="" onClick={g.newWord} />,
])

// What follows compiled against the first release, and CHANGELOG.md says how to change it.

// @ts-expect-error `rounds` can be 'all'.
numbers(options.rounds && options.rounds - 1)

const actions = { guess() {}, solve() {}, reveal() {}, surrender() {}, newWord() {}, restart() {} }
// @ts-expect-error A game has more required fields.
export const byHand: react.HangmanGame = {
  ...view,
  ...actions,
  state,
  locale,
  error: undefined,
  finished: false,
  loading: false,
}

// @ts-expect-error Some labels are optional.
export const label = (name: keyof react.Labels): string => labels[name]

// @ts-expect-error `letterCase` can be 'as-written'.
export const letterCase: 'upper' | 'lower' | undefined = language.letterCase

// @ts-expect-error The view of `onRoundEnd` must have its answer.
options.onRoundEnd?.(view)
