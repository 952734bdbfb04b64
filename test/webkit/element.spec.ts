import { expect } from '@playwright/test'
import { KEY } from './support/tab.js'
import { test } from './support/test.js'

test('the element that the site serves is styled, takes typing, and keeps the focus', async ({ tab, demo }) => {
  await tab.open(`${demo}#/make`)
  await tab.find('main *')
  await tab.evaluate(() => {
    document.body.innerHTML = '<hangman-game words="été" lang="fr" auto-focus></hangman-game>'
    document.head.append(Object.assign(document.createElement('script'), { src: 'hangman-element.js' }))
  })
  const board = () =>
    tab.evaluate(() => {
      const found = document.querySelector('hangman-game').shadowRoot?.querySelector('.hangman')
      return (
        found && [
          found.dataset.status,
          getComputedStyle(found).display,
          found.getRootNode().activeElement?.role === 'toolbar',
        ]
      )
    })
  await expect.poll(board).toEqual(['playing', 'grid', true])
  // To "Give up", which goes as the word is won.
  await tab.type(`${KEY.tab}${KEY.tab}et`)
  await expect.poll(board).toEqual(['won', 'grid', true])
})
