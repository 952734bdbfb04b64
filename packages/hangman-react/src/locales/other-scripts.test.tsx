import { fireEvent, render, screen } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { getView } from 'hangman-core'
import { arabic, hebrew, hindi, japanese, korean, persian, punjabi, vietnamese } from 'hangman-core/alphabets'
import { describe, expect, test } from 'vitest'
import { after, start, surrender } from '../../../hangman-core/test/play.js'
import { board, button, key, type, word } from '../../test/player.js'
import { Hangman, MaskedWord } from '../index.js'

const play = (secret, alphabet, props = {}) => render(<Hangman words={[secret]} alphabet={alphabet} {...props} />)
const tap = (letters) => [...letters].forEach((letter) => fireEvent.click(key(letter)))
const joined = () => document.querySelector('.hangman-joined')?.textContent
const spoken = () => document.querySelector('.hangman-word').getAttribute('aria-label')
const played = () => [...document.querySelectorAll('[data-letter]:not([data-state=unused])')].map((k) => k.textContent)

describe.each([
  ['ar', arabic, 'أسد', 'اسد'],
  ['fa', persian, 'کتاب\u200cها', 'کتابه'],
  ['hi', hindi, 'किताब', 'कतब'],
  ['pa', punjabi, 'ਕੁੱਤਾ', 'ਕਤ'],
  ['ko', korean, '학교', 'ㅎㅏㄱㅛ'],
])('in %s', (_, alphabet, secret, keys) => {
  test('a word is shown in one piece once it is won, and not before', () => {
    play(secret, alphabet)
    tap(keys.slice(0, -1))
    expect(joined()).toBeUndefined()
    expect(document.querySelector('.hangman-word').outerHTML).not.toContain(keys.at(-1))
    tap(keys.at(-1))
    expect(joined()).toBe(secret)
    expect(spoken()).toContain(secret)
  })

  test('a lost word is shown in one piece too, without a Board', () => {
    const { slots, answer } = getView(after(start(secret, { alphabet }), surrender))
    render(<MaskedWord slots={slots} answer={answer} alphabet={alphabet} />)
    expect(joined()).toBe(secret)
  })
})

test('a script whose letters stand apart shows its word once', () => {
  play('ラーメン', japanese)
  tap('らめん')
  expect([word(), joined()]).toEqual(['ラーメン', undefined])
})

test('vowel signs are shown and read on the blanks', () => {
  play('किताब', hindi)
  expect(word()).toBe('◌ि◌ा_')
  tap('क')
  expect(word()).toBe('कि◌ा_')
  expect(spoken()).toBe('Word: कि, blank ा, blank')
})

test('the half space of Persian is not read', () => {
  play('گل\u200cها', persian)
  tap('ه')
  expect(spoken()).toBe('Word: blank, blank, ه, blank')
})

test.each([
  ['שלום 2025', hebrew],
  ['عام ٢٠٢٥', arabic],
])('the number in "%s" runs left to right', (secret, alphabet) => {
  play(secret, alphabet)
  expect(document.querySelector('.hangman-word')).toHaveAttribute('dir', 'rtl')
  expect(document.querySelector('.hangman-word [dir=ltr]')).toHaveTextContent(secret.slice(-4))
})

describe('a physical keyboard', () => {
  test.each([
    ['Korean by its layout', korean, 'gkry', 'ㄱㅎㅏㅛ'],
    ['a Korean double consonant with Shift', korean, '{Shift>}RK{/Shift}', 'ㄲㅏ'],
    ['no double consonant with Caps Lock', korean, 'R', 'ㄱ'],
    ['jamo as they come', korean, 'ㅎㅏ', 'ㅎㅏ'],
    ['Japanese in romaji', japanese, 'gakkou', 'うかこ'],
    ['the usual spellings of romaji', japanese, 'shitsunn', 'しつん'],
    ['a syllable after an n', japanese, 'honda', 'たほ'],
    ['nothing for a syllable of two kana', japanese, 'kyanyuryovathikkya', ''],
    ['nothing for romaji that is no key, or is broken off', japanese, 'shak{Backspace}t', ''],
    ['kana as they come', japanese, 'がツ', 'かつ'],
    ['Hindi consonants, and no vowel sign', hindi, 'कित', 'कत'],
    ['Persian on an Arabic layout', persian, 'كي', 'کی'],
    ['Vietnamese letters with their tone', vietnamese, 'ệđ', 'ĐÊ'],
  ])('plays %s', async (_, alphabet, typed, keys) => {
    play(alphabet.letters.join(''), alphabet)
    await type(typed)
    expect(played().join('')).toBe(keys)
  })
})

test.each([
  ['किताब', hindi, 'कातिब', 'किताब'],
  ['학교', korean, '하교', '학교'],
  ['ラーメン', japanese, 'らめ', 'らーめん'],
  ['کتاب', persian, 'کباب', 'كتاب'],
])('the field for the whole word takes %s as it is typed', async (secret, alphabet, wrong, right) => {
  play(secret, alphabet, { allowSolve: true })
  await userEvent.type(screen.getByRole('textbox'), `${wrong}{Enter}`)
  expect(board()).toHaveAttribute('data-status', 'playing')
  await userEvent.type(screen.getByRole('textbox'), right)
  await userEvent.click(button('Solve'))
  expect(board()).toHaveAttribute('data-status', 'won')
})
