import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import {
  Board,
  Controls,
  Gallows,
  Hangman,
  Hint,
  Keyboard,
  MaskedWord,
  Progress,
  Score,
  Summary,
  Timer,
} from 'hangman-react'
import { es } from 'hangman-react/locales'
import { createRef } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { sampleView } from './sample-view.js'

const game = sampleView('cat', 'az')

describe.each([
  ['hangman', Hangman, { words: ['cat'] }],
  ['hangman', Board, { game }],
  ['hangman-gallows', Gallows, { wrong: 1 }],
  ['hangman-word', MaskedWord, { slots: game.slots }],
  ['hangman-keyboard', Keyboard, { keys: game.keys }],
  ['hangman-score', Score, { wins: 1 }],
  ['hangman-progress', Progress, { game: { round: 1, totalRounds: 2 } }],
  ['hangman-hint', Hint, { hint: 'Purrs' }],
  ['hangman-controls', Controls, { game }],
  ['hangman-timer', Timer, { game: { ...game, getTimeLeft: () => 60_000 } }],
  ['hangman-summary', Summary, { game: { results: [{ ...game, word: { word: 'cat' }, status: 'lost', pass: 0 }] } }],
])('.%s, alone', (className, Part, props) => {
  test('forwards its ref, class, attributes and handlers', async () => {
    const ref = createRef()
    const handlers = { onClick: vi.fn(), onKeyDown: vi.fn(), onFocus: vi.fn(), onBlur: vi.fn() }
    render(<Part {...props} {...handlers} ref={ref} className="mine" data-testid="part" tabIndex={0} />)
    const element = screen.getByTestId('part')
    expect(ref.current).toBe(element)
    expect(element).toHaveClass(className, 'mine', { exact: true })

    await userEvent.click(element)
    await userEvent.keyboard('1')
    await userEvent.click(document.body)
    for (const handler of Object.values(handlers)) expect(handler).toHaveBeenCalledOnce()
  })

  test('takes a language, and leaves no prop or style in the DOM', () => {
    const complaints = vi.spyOn(console, 'error')
    const { container } = render(<Part {...props} locale={es} alphabet={es.alphabet} letterCase="lower" />)
    expect(container.firstChild).toHaveAttribute('lang', 'es')
    expect(document.querySelector('style, [style], [locale], [alphabet], [lettercase], [game], [words]')).toBeNull()
    expect(complaints).not.toHaveBeenCalled()
  })
})
