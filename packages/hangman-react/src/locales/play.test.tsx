import { fireEvent, render, screen, within } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { getView, hangmanReducer } from 'hangman-core'
import { describe, expect, test } from 'vitest'
import { Hangman } from '../index.js'
import * as locales from './index.js'

const keyboard = () => screen.getByRole('toolbar')
const keys = () => [...keyboard().querySelectorAll('button')]
const key = (text) => within(keyboard()).getByText(text)
const word = () => document.querySelector('.hangman-word')

/** The keys that a word needs, as the reducer reveals them. */
function keysNeeded(secret, alphabet) {
  let state = hangmanReducer(undefined, { type: 'newWord', word: secret, alphabet, maxWrong: 99 })
  while (getView(state).status === 'playing') state = hangmanReducer(state, { type: 'reveal' })
  return getView(state).moves.map(({ letter }) => letter)
}

// The secret, the keys to tap, what the national keyboard types, and the word as it is then shown.
describe.each([
  ['en', 'quiz', 'QUIZ', 'quiz', 'QUIZ'],
  ['es', 'añadí', 'AÑDI', 'añdí', 'AÑADÍ'],
  ['fr', 'cœur âgé', 'COEURAG', 'çoéùrag', 'COEUR ÂGÉ'],
  ['de', 'Größe', 'GRÖßE', 'Größe', 'GRÖßE'],
  ['pt', 'maçã', 'MAC', 'maç', 'MAÇÃ'],
  ['it', 'città', 'CITA', 'cità', 'CITTÀ'],
  ['nl', 'ruïne', 'RUINE', 'ruine', 'RUÏNE'],
  ['sv', 'blåbär', 'BLÅÄR', 'blåÄr', 'BLÅBÄR'],
  ['pl', 'żółw', 'ŻÓŁW', 'żółw', 'ŻÓŁW'],
  ['tr', 'çiğ ılık', 'ÇİĞILK', 'çİğIlk', 'ÇİĞ ILIK'],
  ['ru', 'ёлочный', 'ЁЛОЧНЫЙ', 'ёлочный', 'ЁЛОЧНЫЙ'],
  ['uk', 'з’їв', 'ЗЇВ', 'зїв', 'З’ЇВ'],
  ['el', 'ήλιος', 'ΗΛΙΟΣ', 'ήλιος', 'ΗΛΙΟΣ'],
  ['he', 'שלום', 'שלומ', 'שלום', 'שלום'],
])('in %s', (lang, secret, tapped, typed, shown) => {
  const locale = Object.values(locales).find((each) => each.lang === lang)
  const { alphabet, labels } = locale

  function expectWin() {
    expect(screen.getByRole('group', { name: labels.game })).toHaveAttribute('data-status', 'won')
    expect(screen.getByText(labels.newWord)).toBeVisible()
    expect(word().textContent).toBe(shown)
  }

  test.each(['alphabetical', 'national'])('the %s keys on screen win a word', (layout) => {
    render(<Hangman words={[secret]} locale={locale} layout={layout} maxWrong={1} />)
    for (const text of tapped) fireEvent.click(key(text))
    expectWin()
  })

  test('physical keys win a word', async () => {
    render(<Hangman words={[secret]} locale={locale} layout="national" maxWrong={1} />)
    await userEvent.tab()
    await userEvent.keyboard(typed)
    expectWin()
  })

  test('both layouts show the keys that every word of the pack needs', async () => {
    const { words } = await import(`../../../hangman-core/src/words/${lang}.ts`)
    const needed = [...new Set(words.flatMap((entry) => keysNeeded(entry, alphabet)))]
    const { rerender } = render(<Hangman words={[secret]} locale={locale} letterCase="lower" />)
    const onScreen = () => keys().map(({ textContent }) => textContent)
    expect(onScreen()).toEqual(alphabet.letters)
    expect(onScreen()).toEqual(expect.arrayContaining(needed))

    rerender(<Hangman words={[secret]} locale={locale} letterCase="lower" layout="national" />)
    expect(onScreen()).toEqual(alphabet.rows.flat())
    expect(onScreen()).toEqual(expect.arrayContaining(needed))
  })
})

test('AltGr types Polish letters', () => {
  render(<Hangman words={['łąka']} locale={locales.pl} />)
  for (const letter of 'łą') fireEvent.keyDown(keyboard(), { key: letter, ctrlKey: true, altKey: true })
  expect(word().textContent).toBe('ŁĄ')
})

describe('Hebrew', () => {
  test('runs right to left: the board, the slots and the keys', () => {
    render(<Hangman words={['שלום']} locale={locales.he} />)
    for (const part of [screen.getByRole('group'), word(), keyboard()]) expect(part).toHaveAttribute('dir', 'rtl')
  })

  test('words run right to left under an English interface too', () => {
    render(<Hangman words={['שלום']} alphabet={locales.he.alphabet} />)
    expect([screen.getByRole('group').dir, word().dir, keyboard().dir]).toEqual(['ltr', 'rtl', 'rtl'])
  })

  test.each([
    ['alphabetical', 'א', 'ב'],
    ['national', 'פ', 'ו'],
  ])('the left arrow moves on to the next %s key', async (layout, first, second) => {
    render(<Hangman words={['שלום']} locale={locales.he} layout={layout} />)
    await userEvent.tab()
    expect(key(first)).toHaveFocus()
    await userEvent.keyboard('{ArrowLeft}')
    expect(key(second)).toHaveFocus()
    await userEvent.keyboard('{ArrowRight}')
    expect(key(first)).toHaveFocus()
  })
})
