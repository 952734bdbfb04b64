import { expect } from '@playwright/test'
import { KEY } from './support/tab.js'
import { test } from './support/test.js'

const withProps = (host, props) => `${host}?${new URLSearchParams({ props: JSON.stringify(props) })}`
const key = (letter) => `.hangman-key[data-letter="${letter}"]`
const focusedLetter = (tab) => tab.evaluate(() => document.activeElement.dataset.letter)
const usedLetters = (tab) =>
  tab.evaluate(() =>
    [...document.querySelectorAll('.hangman-key:not([data-state=unused])')].map((used) => used.dataset.letter).join(''),
  )

test('a clicked key takes the focus, so that typing wins the round', async ({ tab, host }) => {
  await tab.open(withProps(host, { words: ['crème brûlée'] }))
  await tab.click(key('z'))
  await tab.find(`${key('z')}[data-state=miss][aria-disabled=true]`)
  expect(await focusedLetter(tab)).toBe('z')
  await tab.type('crembul')
  await tab.expectStatus('won')
  await tab.expectText('.hangman-word', /crème\s*brûlée/i)

  await tab.click('.hangman-button[data-primary]')
  await tab.expectStatus('playing')
  expect(await usedLetters(tab)).toBe('')
})

test('six misses lose the round, draw the figure and show the word', async ({ tab, host }) => {
  await tab.open(withProps(host, { words: ['owl'] }))
  for (const letter of 'abcdef') await tab.click(key(letter))
  await tab.expectStatus('lost')
  await tab.expectText('.hangman-word', /owl/i)
  const drawn = await tab.evaluate(() =>
    [...document.querySelectorAll('.hangman-gallows [data-part]')]
      .filter((part) => part.getBoundingClientRect().height > 0)
      .map((part) => part.dataset.part),
  )
  expect(drawn).toEqual(expect.arrayContaining(['head', 'body', 'left-arm', 'right-arm', 'left-leg', 'right-leg']))
})

test('arrows move among the keys, and Enter plays one', async ({ tab, host }) => {
  await tab.open(withProps(host, { words: ['cab'] }))
  await tab.click(key('a'))
  await tab.type(KEY.right + KEY.enter + KEY.right + KEY.enter)
  await tab.expectStatus('won')
})

test('a text field beside the game keeps its letters', async ({ tab, host }) => {
  await tab.open(withProps(host, { words: ['owl'], captureKeys: 'page' }))
  await tab.expectStatus('playing')
  await tab.click('#notes')
  await tab.type('hello')
  await tab.evaluate(() => document.activeElement.blur())
  await tab.type('w')
  await expect.poll(() => usedLetters(tab)).toBe('w')
  expect(await tab.property('#notes', 'value')).toBe('hello')
})

test('a round outlasts a reload', async ({ tab, host }) => {
  await tab.open(withProps(host, { words: ['owl'], storageKey: 'game' }))
  await tab.click(key('o'))
  await tab.reload()
  await tab.click(key('w'))
  await tab.type('l')
  await tab.expectStatus('won')
})

test('a long word and the keys fit 320 px', async ({ tab, host }) => {
  await tab.openNarrow(withProps(host, { words: ['antidisestablishmentarianism'] }))
  await tab.expectStatus('playing')
  const boxes = await tab.evaluate(() =>
    [...document.querySelectorAll('.hangman-slot, .hangman-key')].map((each) => each.getBoundingClientRect().toJSON()),
  )
  expect(boxes).toHaveLength(28 + 26)
  expect(boxes.filter(({ left, right, width }) => left < 0 || right > 320 || width < 5)).toEqual([])
  expect(await tab.overflow()).toBe(0)
})
