import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { fromList } from 'hangman-core'
import { Hangman } from 'hangman-react'
import { expect, test } from 'vitest'
import { board, button, key, parts, score, type, word } from '../../test/player.js'

test('a game opens with blanks, keys, a zero score, "Give up" and the empty gallows', () => {
  render(<Hangman words={['banana']} />)
  expect(word()).toBe('______')
  expect(document.querySelectorAll('.hangman-key[data-state=unused]')).toHaveLength(26)
  expect(score()).toBe('Wins 0 Losses 0 Lives 6')
  expect(button('Give up')).not.toHaveAttribute('aria-disabled')
  expect(screen.getByRole('img', { name: 'Misses: 0 of 6' }).querySelector('path')).toBeInTheDocument()
  expect(parts()).toEqual([])
})

test('a click and a physical key are the same guess, and a used key is spent', async () => {
  render(<Hangman words={['banana']} />)
  await userEvent.click(button('A'))
  await userEvent.keyboard('aZz')
  await userEvent.click(key('z'))
  expect(word()).toBe('_A_A_A')
  expect(parts()).toEqual(['head'])
  expect(button('A: in the word')).toHaveAttribute('data-state', 'hit')
  expect(button('Z: not in the word')).toHaveAttribute('data-state', 'miss')
  expect(key('z')).toHaveAttribute('aria-disabled', 'true')
})

test('a win shows a tick, counts, and keeps the round on screen', async () => {
  render(<Hangman words={['cat']} />)
  await type('zcatx')
  expect(board()).toHaveAttribute('data-status', 'won')
  expect(screen.getByText('✓')).toBeVisible()
  expect([word(), score(), parts()]).toEqual(['CAT', 'Wins 1 Losses 0 Lives 5', ['head']])
  expect(button('New word')).toBeVisible()
})

test('the sixth miss shows a cross and the missed letters', async () => {
  render(<Hangman words={['cat']} />)
  await type('auvwxyzct')
  expect(screen.getByText('✗')).toBeVisible()
  expect([word(), score()]).toEqual(['CAT', 'Wins 0 Losses 1 Lives 0'])
  expect(screen.getByRole('img', { name: 'Word: C (missed), A, T (missed)' })).toBeVisible()
  expect(key('c')).toHaveAttribute('data-state', 'unused')
})

test('giving up leaves the drawing, and a new word resets all but the counts', async () => {
  render(<Hangman words={fromList(['cat', 'horse'], { shuffle: false })} />)
  await type('az')
  await userEvent.click(button('Give up'))
  expect([word(), score(), parts()]).toEqual(['CAT', 'Wins 0 Losses 1 Lives 5', ['head']])
  await userEvent.click(button('New word'))
  expect([word(), score(), parts()]).toEqual(['_____', 'Wins 0 Losses 1 Lives 6', []])
  expect(document.querySelector('[aria-disabled]')).toBeNull()
})

test('words, hints and labels are text', async () => {
  const markup = '<img src=x onerror=alert(1)>'
  const locale = { lang: 'en', labels: { giveUp: markup, answer: '{word}' } }
  render(<Hangman words={[{ word: '<b>$&{lives}', hint: markup, category: markup }]} locale={locale} />)
  expect(screen.getAllByText(markup)).toHaveLength(3)
  await userEvent.click(button(markup))
  expect(word()).toBe('<B>$&{LIVES}')
  expect(screen.getByRole('status')).toHaveTextContent('You lost. <b>$&{lives}.')
  expect(document.querySelector('img')).toBeNull()
})
