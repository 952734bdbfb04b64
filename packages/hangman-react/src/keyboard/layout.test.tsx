import { render } from '@testing-library/react'
import { english } from 'hangman-core/alphabets'
import { Hangman } from 'hangman-react'
import { expect, test } from 'vitest'

const rows = () => [...document.querySelectorAll('.hangman-row')].map((row) => row.textContent)

test('national rows leave out no key, and show none that the alphabet lacks', () => {
  const alphabet = { ...english, letters: [...english.letters.filter((letter) => letter !== 'q'), 'ß'] }
  render(<Hangman words={['cat']} alphabet={alphabet} layout="national" />)
  expect(rows()).toEqual(['WERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM', 'ß'])
})

test('an alphabet without rows, and with a loose tag, keeps its own order', () => {
  render(<Hangman words={['ı']} alphabet={{ lang: 'tr_TR', letters: ['ı', 'i'] }} layout="national" />)
  expect(rows()).toEqual(['Iİ'])
})
