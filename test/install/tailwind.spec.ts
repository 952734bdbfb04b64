import { expect } from '@playwright/test'
import { browserPackages } from '../../scripts/packaging/packages.js'
import { tarballOf } from '../../scripts/packaging/tarballs.js'
import { test } from './support/app.js'
import { TOOLS_PAGE } from './support/docs.js'

const BLACK = 'rgb(0, 0, 0)'

test.use({ reducedMotion: 'reduce' })

test("Tailwind's classes win over the stylesheet in a layer, and lose without the layer", async ({
  app,
  page,
  problems,
}) => {
  app.copy('tailwind')
  await app.add('npm', ...browserPackages.map(tarballOf))
  const css = app.read('app.css')
  expect(TOOLS_PAGE).toContain(css)
  expect(TOOLS_PAGE).toContain(app.read('game.tsx'))

  const game = page.locator('.hangman')
  const key = (letter) => page.locator(`.hangman-key[data-letter="${letter}"]`)
  async function win(address) {
    await page.goto(address)
    for (const letter of 'owl') await key(letter).click()
    await expect(game).toHaveAttribute('data-status', 'won')
  }

  await app.run('npm', 'run', 'build')
  const address = await app.serve('vite', 'preview', '--host', '127.0.0.1', '--port', '0')
  await win(address)
  await expect(game).toHaveCSS('max-width', '384px')
  await expect(key('o')).toHaveCSS('background-color', BLACK)
  // Tailwind's reset, which squares every button, is in a lower layer.
  await expect(key('z')).not.toHaveCSS('border-radius', '0px')

  app.write('app.css', css.replace(' layer(components)', ''))
  await app.run('npm', 'run', 'build')
  await win(address)
  await expect(game).not.toHaveCSS('max-width', '384px')
  await expect(key('o')).not.toHaveCSS('background-color', BLACK)
  expect(problems).toEqual([])
})
