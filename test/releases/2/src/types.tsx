// Builds and reads every type that the second release added or changed. It is compiled, never run.
import type * as core from 'hangman-core'
import { createGame, createSave, getView, initialState, normalizeWord, toWord } from 'hangman-core'
import { findLanguage, languages, type LanguageInfo } from 'hangman-core/languages'
import type * as lists from 'hangman-core/lists'
import type { HangmanEventMap, HangmanGameElement, HangmanSettings } from 'hangman-element'
import type * as files from 'hangman-files'
import { readWordFile } from 'hangman-files'
import type * as react from 'hangman-react'
import { Hangman, ignoreSecondTaps, Speak, Summary, Timer } from 'hangman-react'
import { ja } from 'hangman-react/locales'

/** `built` stops compiling if the type gets narrower or gains a required field, and `read` if it gets wider. */
declare function use<T>(built: T, read: (value: T) => unknown): T
declare function texts(...values: (string | undefined)[]): void
declare function numbers(...values: (number | undefined)[]): void
declare function flags(...values: (boolean | undefined)[]): void

const clue = use<core.Clue>({ image: 'owl.png', audio: 'owl.mp3', alt: 'An owl' }, (c) =>
  texts(c.image, c.audio, c.alt),
)
type Card = core.Word & { id: number }
const card = use<Card>({ id: 1, word: 'Eule', annotation: 'die', clue }, (w) =>
  texts(w.annotation, normalizeWord(toWord(w), 'de')),
)
const view = use<core.HangmanView<Card>>({ ...getView(initialState), answer: card, clue }, (v) => numbers(v.answer?.id))
use<core.Alphabet>({ lang: 'hi', letters: ['क'], signs: ['ा'], joined: true, keystrokes: { k: 'क' } }, (a) => [
  flags(a.joined),
  texts(a.signs?.[0], a.keystrokes?.k),
])
use<core.HangmanSlot>({ state: 'hidden', signs: 'ा' }, (s) => s.state === 'hidden' && texts(s.signs))
use<core.Move>(
  { type: 'surrender', reason: 'timeout' },
  (m) => m.type === 'surrender' && (m.reason satisfies 'timeout' | undefined),
)
use<core.ErrorCode>('newer-save', texts)
const result = use<core.Result<Card>>(
  { word: card, status: 'lost', reason: 'lives', wrong: 6, pass: 1, moves: [] },
  (r) => [
    r.word.id + r.wrong + r.pass,
    { won: 1, lost: 0 }[r.status],
    r.reason && { lives: 0, surrender: 1, timeout: 2 }[r.reason],
  ],
)
const storage = use<core.SaveStorage>({ getItem: () => null, setItem() {} }, (s) =>
  s.setItem('key', s.getItem('key') ?? ''),
)
const saving = use<core.SaveOptions<number>>(
  {
    key: 'best',
    storage,
    migrations: [(saved) => saved],
    read: (saved) => Number(saved.best),
    write: (best) => ({ best }),
  },
  (o) => [o.key.trim(), o.write(o.read({}) + 1), createSave(o).get() + 1],
)
use<core.Save<number>>({ get: () => 0, isStored: () => true, subscribe: () => () => {}, update() {} }, (s) => [
  s.update((best) => best + saving.read({})),
  flags(s.isStored()),
  s.subscribe(() => {})(),
])
const options = use<core.GameOptions<Card>>(
  {
    words: [card, 'owl'],
    rounds: 'all',
    shuffle: false,
    gameId: 1,
    timeLimitMs: 9000,
    paused: false,
    storage,
    storageKey: 'key',
    onRoundStart: (v) => numbers(v.lives),
    onRoundEnd: (v: core.HangmanView<Card>) => numbers(v.answer?.id),
    onSkip: (w, error) => [w.id, error.code],
    onFinish: ([first]) => numbers(first.word.id),
  },
  (o) => [
    o.rounds === 'all' || numbers(o.rounds),
    o.gameId satisfies string | number | undefined,
    numbers(o.timeLimitMs),
    flags(o.paused, o.shuffle),
    o.onFinish?.([result]),
  ],
)
const snapshot = use<core.GameSnapshot<Card>>(
  {
    ...view,
    state: initialState,
    error: undefined,
    finished: false,
    loading: false,
    paused: false,
    saved: true,
    pass: 1,
    results: [result],
  },
  (s) => [
    numbers(s.pass + 1, s.totalRounds, s.current?.id, s.results[0].word.id),
    flags(s.saved, s.paused),
    texts(s.roundId),
  ],
)
const actions = use<core.GameActions>(
  {
    guess() {},
    solve() {},
    reveal() {},
    surrender() {},
    newWord() {},
    restart() {},
    replayLost() {},
    dispatch() {},
    getTimeLeft: () => 0,
  },
  (a) => [
    a.dispatch({ type: 'mine', size: 1 }),
    a.newWord({ word: 'owl', id: 2 }),
    a.replayLost(),
    numbers(a.getTimeLeft()),
  ],
)
use<core.Game<Card>>(
  { ...actions, start() {}, stop() {}, setOptions() {}, subscribe: () => () => {}, getSnapshot: () => snapshot },
  (g) => [g.setOptions(options), g.start(), g.subscribe(g.stop)(), numbers(g.getSnapshot().current?.id)],
)
createGame(options) satisfies core.Game<Card>

use<LanguageInfo>({ code: 'de', name: 'Deutsch', alphabet: 'german' }, (l) =>
  texts(l.name.trim(), l.alphabet, findLanguage(l.code)?.code, languages[0].name),
)

use<lists.NoticeCode>('guessed-columns', texts)
use<lists.ReadErrorCode>('empty-list', texts)
const origin = use<lists.Origin>(
  { line: 1, text: 'owl', cells: ['owl'] },
  (o) => o.line + o.text.length + o.cells[0].length,
)
const reading = use<lists.ReadOptions>({ annotations: true, origins: true, repeats: true, encoding: 'utf-8' }, (o) => [
  flags(o.annotations, o.origins, o.repeats),
  texts(o.encoding),
])
const list = use<lists.WordList>(
  { words: [], columns: [], warnings: [], skipped: [], lang: 'de', origins: [origin] },
  (l) => texts(l.lang, l.origins?.[0].text),
)
use<files.FileErrorCode>('locked-file', texts)
use<files.FileNoticeCode>('other-sheets', texts)
use<files.FileOptions>({ ...reading, sheet: 2 }, (o) => [
  o.sheet satisfies string | number | undefined,
  readWordFile(new Blob(), o) satisfies Promise<files.WordFile>,
])
use<files.WordFile>({ ...list, sheets: ['Week 1'] }, (f) => texts(f.sheets?.[0]))

const game = use<react.HangmanGame<Card>>({ ...snapshot, ...actions, locale: ja }, (g) => numbers(g.current?.id))
use<react.Labels>({ ...ja.labels, timeUp: 'Stop' }, (l) =>
  texts(...Object.values<string | undefined>({ ...l }), l.timeUp, ja.labels.timeUp.trim()),
)
use<react.LanguageProps>(
  { labels: { yes: 'Yes' }, letterCase: 'as-written' },
  (p) => p.letterCase && { upper: 0, lower: 1, 'as-written': 2 }[p.letterCase],
)
const button = use<react.ButtonProps>({ 'data-primary': true, 'data-quiet': true }, (p) => <button {...p} />)
use<react.KeyProps>({ letter: 'a', state: 'miss' }, ({ letter, state, ...p }) => (
  <button {...p}>{letter + state}</button>
))
const components = use<react.Components<Card>>(
  { Button: (p) => <button {...p} />, Key: (p) => p.letter, Clue: ({ word }) => word.id },
  ({ Button, Clue }) => [Button && <Button key="" {...button} />, Clue && <Clue key="" word={card} />],
)
use<react.BoardProps<Card>>({ game, components, sounds: true, autoFocus: true }, (p) => [
  flags(p.sounds, p.autoFocus),
  numbers(p.game.current?.id),
])
use<react.HintProps>({ clue, defaultOpen: true, hintLang: 'en', onOpen() {} }, (p) => [
  texts(p.hintLang, p.clue?.alt),
  p.onOpen?.(),
])
use<react.TimerProps>({ game: { status: 'playing', dealt: 1 } }, (p) => [
  numbers(p.game.getTimeLeft?.()),
  <Timer key="" {...p} />,
])
use<react.SpeakProps>({ game: view, when: 'clue' }, (p) => [
  p.game.lives - 1,
  p.when satisfies 'after' | 'clue' | undefined,
  <Speak key="" {...p} />,
])
use<react.SummaryProps>({ game: { results: [result] } }, (p) => [p.game.results.length, <Summary key="" {...p} />])
use<react.HangmanProps<Card>>(
  { ...options, game, components, showSummary: true, confirmGiveUp: true, speak: 'after' },
  (p) => [
    numbers(p.game?.state.wins, p.game?.current?.id),
    flags(p.showSummary, p.confirmGiveUp),
    <Hangman key="" {...p} />,
  ],
)
ignoreSecondTaps(document.body)()

const settings = use<HangmanSettings>(
  { words: 'owl, fox', alphabet: 'german', figure: 'flower', rounds: 'all', maxWrong: 6, storage },
  (s) => [
    s.figure && { gallows: 0, snowman: 1, flower: 2, balloons: 3 }[s.figure],
    numbers(s.maxWrong, s.timeLimitMs),
    flags(s.sounds, s.paused),
  ],
)
use<HangmanGameElement>(Object.assign(document.createElement('hangman-game'), settings), (e) => [
  e.guess('o'),
  e.newWord('owl'),
  numbers(e.getTimeLeft(), e.snapshot.lives),
  e.addEventListener('hangman-move', ({ detail }) => flags(detail.move.hit)),
])
const event = <T,>(detail: T) => new CustomEvent('', { detail })
use<HangmanEventMap>(
  {
    'hangman-round-start': event({ view }),
    'hangman-round-end': event({ view }),
    'hangman-finish': event({ results: [result] }),
    'hangman-move': event({ view, move: view.moves[0] }),
  },
  (m) => numbers(m['hangman-round-end'].detail.view.wins, m['hangman-finish'].detail.results[0].wrong),
)

// What follows compiled against the second release, and CHANGELOG.md says how to change it.

// @ts-expect-error The view of `onRoundEnd` must have its answer.
options.onRoundEnd?.(view)
