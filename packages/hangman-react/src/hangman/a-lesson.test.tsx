import { render, screen, within } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { Hangman } from 'hangman-react'
import { de } from 'hangman-react/locales'
import { expect, test, vi } from 'vitest'
import { board, button, key, score, type, word } from '../../test/player.js'

const rows = () =>
  within(screen.getByRole('group', { name: 'Summary' }))
    .getAllByRole('rowheader')
    .map((header) => header.parentElement.textContent.trim())

test('as written, the word keeps its capitals over lower-case keys, and its annotation comes with the answer', async () => {
  render(<Hangman words={[{ word: 'der Bär', annotation: '-en' }]} locale={de} letterCase="as-written" />)
  await type('derB')
  expect([word(), key('b').textContent]).toEqual(['der B_r', 'b'])
  expect(board().innerHTML).not.toContain('-en')
  await type('ä')
  expect(document.querySelector('.hangman-annotation')).toHaveTextContent('-en')
  expect(screen.getByRole('status')).toHaveTextContent('Das Wort war der Bär. -en.')
})

test('some labels take the place of the locale’s', () => {
  render(<Hangman words={['a']} locale={de} labels={{ giveUp: 'Weiter', lives: undefined }} />)
  expect(button('Weiter')).toBeVisible()
  expect(score()).toContain('Leben')
})

test('the summary comes at the end, lists each word, and replays the lost ones', async () => {
  const words = ['ox', { word: 'go', annotation: 'went' }, 'ant']
  render(<Hangman words={words} rounds="all" shuffle={false} maxWrong={2} showSummary />)
  await type('ozx')
  await userEvent.click(button('New word'))
  await userEvent.click(button('Give up'))
  expect(screen.queryByRole('table')).toBeNull()
  await userEvent.click(button('New word'))
  await type('yz')
  expect(screen.getByRole('table')).toHaveAccessibleName('Won: 1 of 3')
  expect(screen.getByRole('group', { name: 'Summary' }).nextSibling).toBe(button('Play again'))
  expect(rows()).toEqual(['ox✓Won1 Z', 'gowent✗Lost (gave up)0', 'ant✗Lost2 Y Z'])

  await userEvent.click(button('Replay the lost words'))
  await userEvent.keyboard('go')
  await userEvent.click(button('New word'))
  await userEvent.keyboard('ant')
  expect(screen.getAllByRole('table')[1]).toHaveAccessibleName('Replay 1 · Won: 2 of 2')
  expect(screen.queryByRole('button', { name: 'Replay the lost words' })).toBeNull()
})

test('while paused every control is off, and a screen reader is told of the pause and of its end', async () => {
  const words = [{ word: 'cat', hint: 'Purrs' }]
  const game = (paused) => <Hangman words={words} paused={paused} showHint="on-request" allowSolve allowReveal />
  const { rerender } = render(game(false))
  rerender(game(true))
  expect(document.querySelectorAll('button:not([aria-disabled]), input:not([readonly])')).toHaveLength(0)
  for (const name of ['C', 'Show hint', /Reveal/, 'Give up']) await userEvent.click(button(name))
  await type('a')
  expect([word(), screen.queryByText('Purrs'), screen.getByRole('status').textContent]).toEqual([
    '___',
    null,
    'Paused.',
  ])
  rerender(game(false))
  expect(screen.getByRole('status')).toHaveTextContent('blank, blank, blank. Lives left: 6.')
})

test('the host’s own key, button and clue keep the behaviour', async () => {
  const complaints = vi.spyOn(console, 'error')
  const components = {
    Key: ({ letter, state, ...props }) => <button {...props} className={`own ${letter} ${state}`} />,
    Button: (props) => <button {...props} className="own" />,
    Clue: ({ word: { video } }) => <a href={video}>Watch</a>,
  }
  render(<Hangman words={[{ word: 'ab', video: '/7.mp4' }]} components={components} showHint="on-request" />)
  expect(document.querySelector('button:not(.own), a')).toBeNull()
  await userEvent.click(button('Show hint'))
  expect(screen.getByRole('link')).toHaveAttribute('href', '/7.mp4')
  await userEvent.keyboard('{Tab}{Tab}{Enter}{ArrowRight}{Enter}')
  expect(button('A: in the word')).toHaveClass('a', 'hit')
  expect(button('New word')).toHaveClass('own', { exact: true })
  expect(complaints).not.toHaveBeenCalled()
})
