import { fireEvent, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { Board, Hangman, MaskedWord, useHangman } from 'hangman-react'
import { pl, uk } from 'hangman-react/locales'
import { createPortal } from 'react-dom'
import { expect, onTestFinished, test, vi } from 'vitest'
import { board, button, key, type, word } from '../../test/player.js'

const words = () => screen.getAllByRole('group').map((game) => word(game))

test.each([
  ['focus', '___', '_A_'],
  ['page', 'C__', 'CA_'],
  ['off', '___', '___'],
])('captureKeys="%s"', async (captureKeys, fromThePage, fromTheGame) => {
  render(<Hangman words={['cat']} captureKeys={captureKeys} />)
  await userEvent.keyboard('c')
  expect(word()).toBe(fromThePage)
  await type('a')
  expect(word()).toBe(fromTheGame)
})

test('the page’s keys go to the game used last, and on to another when it goes', async () => {
  const games = (...names) => names.map((name) => <Hangman key={name} words={[name]} captureKeys="page" />)
  const { rerender } = render(games('cat', 'act'))
  await userEvent.keyboard('c')
  await userEvent.click(screen.getAllByRole('group')[1])
  await type('a', document.body)
  expect(words()).toEqual(['C__', 'A__'])
  rerender(games('cat'))
  await userEvent.keyboard('t')
  expect(words()).toEqual(['C_T'])
})

test.each([
  ['Space', ' '],
  ['Enter', '{Enter}'],
])('%s after a letter does not press the page’s focused button, and a second one does', async (_, stroke) => {
  const onClick = vi.fn()
  render(
    <>
      <button onClick={onClick}>Settings</button>
      <Hangman words={['fairy tale']} captureKeys="page" />
    </>,
  )
  button('Settings').focus()
  await userEvent.keyboard(`fairy${stroke}t${stroke}`)
  expect(word()).toMatch(/^FAIRY\sTA__$/)
  expect(onClick).not.toHaveBeenCalled()
  await userEvent.keyboard(stroke)
  expect(onClick).toHaveBeenCalledOnce()
})

test('a key in one game never reaches a page-wide one', async () => {
  render([<Hangman key="1" words={['cat']} captureKeys="page" />, <Hangman key="2" words={['a']} />])
  await type('ac', screen.getAllByRole('group')[1])
  expect(words()).toEqual(['___', 'A'])
})

test.each([
  [<textarea aria-label="Notes" data-testid="it" key="it" />, '___'],
  [<select aria-label="Pet" data-testid="it" key="it" />, '___'],
  [<div contentEditable data-testid="it" key="it" />, '___'],
  [<dialog open data-testid="it" key="it" />, '___'],
  [<x-closed-field data-testid="it" key="it" />, '___'],
  [<input aria-label="Sound" type="checkbox" data-testid="it" key="it" />, 'C__'],
])('a key on %#: only what takes no typing leaves it to the game', (element, expected) => {
  render([element, <Hangman key="game" words={['cat']} captureKeys="page" />])
  fireEvent.keyDown(screen.getByTestId('it'), { key: 'c' })
  expect(word()).toBe(expected)
})

test.each([
  ['AltGr', { key: 'ą', ctrlKey: true, altKey: true, modifierAltGraph: true }, true],
  ['Ctrl+Alt standing in for AltGr', { key: 'ą', ctrlKey: true, altKey: true }, true],
  ['Option on a Mac', { key: 'ą', altKey: true }, true],
  ['Ctrl', { key: 'm', ctrlKey: true }, false],
  ['Cmd', { key: 'm', metaKey: true }, false],
  ['Alt', { key: 'm', altKey: true }, false],
  ['Ctrl+Alt', { key: 'm', ctrlKey: true, altKey: true }, false],
  ['a dead key', { key: 'Dead' }, false],
  ['composition', { key: 'm', isComposing: true }, false],
  ['a held key', { key: 'm', repeat: true }, false],
])('%s', (_, event, isGuess) => {
  render(<Hangman words={['mąka']} locale={pl} />)
  const leftToTheBrowser = fireEvent.keyDown(board(), event)
  expect([word(), leftToTheBrowser]).toEqual(isGuess ? ['_Ą__', false] : ['____', true])
})

test('the focus stays in the game when its element is taken away', async () => {
  function Game() {
    const game = useHangman({ words: ['cat'] })
    return (
      <Board game={game}>
        <MaskedWord slots={game.slots} />
        {!game.wrong && <button onClick={game.reveal}>Help</button>}
      </Board>
    )
  }
  render(<Game />)
  await userEvent.click(button('Help'))
  await userEvent.keyboard('t')
  expect(word()).toBe('C_T')
})

test('a click that moves no focus of itself still focuses the game', () => {
  render(<Hangman words={['cat']} />)
  fireEvent.click(key('c'))
  expect(screen.getByRole('toolbar')).toHaveFocus()
})

test('in a portal into a frame, the page is the frame’s', () => {
  render(<iframe title="Frame" />)
  const { body } = screen.getByTitle('Frame').contentDocument
  const { unmount } = render(createPortal(<Hangman words={['cat']} captureKeys="page" />, body))
  fireEvent.keyDown(body, { key: 'c' })
  fireEvent.keyDown(document.body, { key: 'a' })
  expect(word(body)).toBe('C__')
  unmount()
})

test.each([
  ['MacIntel', 'Ґ_____'],
  ['Win32', '______'],
])('on %s, Alt with a Cyrillic letter leaves the word as %s', (platform, expected) => {
  vi.spyOn(navigator, 'platform', 'get').mockReturnValue(platform)
  render(<Hangman words={['ґудзик']} locale={uk} />)
  fireEvent.keyDown(board(), { key: 'ґ', altKey: true })
  expect(word()).toBe(expected)
})

test('without checkVisibility, a hidden game and one behind a modal get none of the page’s keys', async () => {
  const game = <Hangman words={['cat']} captureKeys="page" />
  render(
    [{ hidden: true }, { 'aria-hidden': true }, {}].map((props, index) => (
      <div key={index} {...props}>
        {game}
      </div>
    )),
  )
  expect('checkVisibility' in board()).toBe(false)
  await userEvent.keyboard('c')
  expect(word()).toBe('______C__')
})

test('a game inside a dialog hears its keys', async () => {
  render(
    <dialog open>
      <Hangman words={['cat']} />
    </dialog>,
  )
  await type('c')
  expect(word()).toBe('C__')
})

test('with autoFocus, typing plays at once', async () => {
  // oxlint-disable-next-line jsx-a11y/no-autofocus -- it is what is tested
  render(<Hangman words={['cat']} autoFocus />)
  await userEvent.keyboard('c')
  expect(word()).toBe('C__')
})

test.each([
  ['in the game', {}, () => board()],
  ['anywhere on the page', { captureKeys: 'page' }, () => document.body],
  ['in the solve field', { allowSolve: true }, () => screen.getByRole('textbox')],
])('a letter typed %s never reaches the host’s shortcuts, and other keys do', async (_, props, place) => {
  const heard = []
  const listening = new AbortController()
  onTestFinished(() => listening.abort())
  const hear = ({ key: name }) => listening.signal.aborted || heard.push(name)
  for (const event of ['keydown', 'keypress']) document.addEventListener(event, hear)
  render(<Hangman words={['banana']} {...props} />)
  await type('nbn{Escape}{PageDown}', place())
  expect(heard).toEqual(['Escape', 'PageDown'])
})

test('from where typing plays, an arrow leads to the keys', async () => {
  render(<Hangman words={['cat']} />)
  await type('{ArrowRight}{ArrowRight}')
  expect(key('b')).toHaveFocus()
})
