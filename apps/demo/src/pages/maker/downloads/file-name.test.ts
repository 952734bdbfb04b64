import { expect, it } from 'vitest'
import { fileNameOf } from './file-name.js'

it.each([
  ['Week 3: Größen', 'Week-3-Größen'],
  ['किताब', 'किताब'],
  ['../../.profile', 'profile'],
  ['a\u202efdp.exe', 'a-fdp-exe'],
  [']]> "& 🦉\ufe0f', 'hangman'],
  ['NUL', 'NUL-hangman'],
  ['𝒜'.repeat(80), '𝒜'.repeat(50)],
])('names the file of %j %j', (title, name) => {
  expect(fileNameOf(title)).toBe(name)
})
