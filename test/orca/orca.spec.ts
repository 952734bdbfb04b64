import { expect } from '@playwright/test'
import { testWithSites } from '../support/site.js'
import { openWithOrca } from './orca.js'

const test = testWithSites.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  open: async ({}, provide) => {
    let orca
    await provide((address) => (orca = openWithOrca(address)))
    await orca?.close()
  },
})

const count = (text, part) => text.split(part).length - 1

test('a timed lesson is played to its summary', async ({ open, host }) => {
  const words = [
    { word: 'ox', hint: 'Pulls a cart', category: 'Farm' },
    { word: 'owl', hint: 'Hoots at night', category: 'Birds' },
    { word: 'ho', hint: 'Half a laugh' },
  ]
  const lesson = { words, rounds: 'all', shuffle: false, timeLimitMs: 30_000, waitForStart: true, showSummary: true }
  const orca = open(`${host}?${new URLSearchParams({ props: JSON.stringify(lesson) })}`)
  await orca.hear(/Finished loading|host page/)
  await orca.press('Tab', /Start push button/)
  const first = await orca.press('Return', /New word\. Letters: 2\. Word 1 of 3\..*Farm\. Pulls a cart/)
  expect(count(first, 'Pulls a cart')).toBe(1)
  await orca.press('o', /O: in the word\. O, blank\. Lives left: 6/)
  await orca.press('o', /O: already tried/)
  await orca.press('x', /You won! The word was ox/)

  await orca.press('Tab', /A\s+push button/)
  await orca.press('Tab', /New word push button/)
  const second = await orca.press('Return', /New word\. Letters: 3\..*Birds\. Hoots at night/)
  expect(count(second, 'Hoots at night')).toBe(1)
  // In browse mode, o and h would jump to an object and a heading.
  await orca.press('o', /O: in the word/)
  await orca.press('h', /H: not in the word\. O, blank, blank\. Lives left: 5/)
  await orca.hear(/Seconds left: \d+/)
  await orca.hear(/Time is up\. The word was owl/)

  expect(count(await orca.press('Return', /Word 3 of 3.*Half a laugh/), 'Half a laugh')).toBe(1)
  await orca.press('h', /H: in the word/)
  await orca.press('o', /You won! The word was ho\. Won: 2 of 3/)
  await orca.press('Tab', /push button/)
  await orca.press('Tab', /Summary.*Replay the lost words/)
})

test('tabbing into a game tells of its word', async ({ open, host }) => {
  const props = { words: [{ word: 'owl', hint: 'Hoots at night', category: 'Birds' }] }
  const orca = open(`${host}?${new URLSearchParams({ props: JSON.stringify(props) })}`)
  await orca.hear(/Finished loading|host page/)
  const entry = await orca.press('Tab', /A\s+push button/)
  expect(entry).toMatch(/Letters: 3.*Birds\. Hoots at night/)
  expect(count(entry, 'Hoots')).toBe(1)
  expect(await orca.press('Right', /B push button/)).not.toContain('Hoots')
  await orca.press('w', /W: in the word/)
  await orca.press('Tab', /Give up/)
  await orca.press('Tab', /Notes/)
  await orca.press('shift+Tab', /Give up/)
  expect(count(await orca.press('shift+Tab', /blank, W, blank/), 'Hoots')).toBe(1)
})

test('a round is played in the demo', async ({ open, demo }) => {
  const orca = open(`${demo}#/duel`)
  await orca.hear(/Secret word/)
  for (const letter of 'ho') await orca.press(letter, /(?:)/)
  expect(count(await orca.press('Return', /Letters: 2/), 'Letters: 2')).toBe(1)
  await orca.press('h', /H: in the word\. h, blank/i)
  await orca.press('z', /Z: not in the word/i)
  await orca.press('o', /You won! The word was ho/)
})
