import { expect } from '@playwright/test'
import { KEY } from './support/tab.js'
import { test } from './support/test.js'

/** Wins the round in play: a click on the first letter, and the rest typed. */
async function win(tab, word: string) {
  const [first, ...rest] = new Set(word.toLowerCase().match(/[a-z]/g))
  await tab.expectStatus('playing')
  await tab.click(`.hangman-key[data-letter="${first}"]`)
  await tab.type(rest.join(''))
  await tab.expectStatus('won')
}

async function secretOf(tab) {
  await tab.expectStatus('playing')
  return tab.evaluate(() => JSON.parse(localStorage.getItem('hangman:/:play:en')).round.secret.word)
}

test('a round is won, and is still won after a reload', async ({ tab, demo }) => {
  await tab.open(demo)
  await win(tab, await secretOf(tab))
  await tab.reload()
  await tab.expectStatus('won')
})

test('the coach advises from its worker', async ({ tab, demo }) => {
  await tab.open(demo)
  await tab.press('Coach')
  await tab.expectText('.coach-note', /Best letter [a-z]/i)
})

test('the daily word takes a guess, and keeps it', async ({ tab, demo }) => {
  await tab.open(`${demo}#/daily`)
  await tab.expectStatus('playing')
  await tab.click('.hangman-key[data-letter=e]')
  await tab.reload()
  expect(await tab.property('.hangman-key[data-letter=e]', 'ariaDisabled')).toBe('true')
})

test('one player types a hidden word, and the other finds it', async ({ tab, demo }) => {
  await tab.open(`${demo}#/duel`)
  await tab.fill('input.masked', 'polar bear')
  expect(await tab.evaluate(() => getComputedStyle(document.activeElement).webkitTextSecurity)).toBe('disc')
  await tab.type(KEY.enter)
  await win(tab, 'polar bear')
})

test('a teacher makes a game and shows its QR code in the dark theme, and a pupil plays it', async ({ tab, demo }) => {
  await tab.open(`${demo}#/make`)
  await tab.press('Settings')
  await tab.click('dialog option[value=dark]')
  await tab.type(KEY.escape)
  await tab.fill('textarea', 'owl - Hunts at night')
  await tab.press('Show it large')
  await tab.find('dialog[open] .qr')
  const backdrop = () => getComputedStyle(document.querySelector('dialog[open]'), '::backdrop').backgroundColor
  expect(await tab.evaluate(backdrop)).toBe('rgb(24, 42, 37)')
  await tab.press('Close')

  await tab.open(await tab.property('.maker-share a', 'href'))
  await tab.expectText('main', /Hunts at night/)
  await win(tab, 'owl')
})

test('every page fits 320 px', async ({ tab, demo }) => {
  await tab.openNarrow(demo)
  for (const [path, part] of [
    ['daily', '.hangman-key'],
    ['make', 'textarea'],
    ['duel', 'input.masked'],
    ['guess', 'main select'],
    ['', '.hangman-key'],
  ]) {
    await tab.click(`nav a[href="#/${path}"]`)
    await tab.find(`nav a[href="#/${path}"][aria-current]`)
    await tab.find(part)
    expect(await tab.overflow(), path).toBe(0)
  }
})
