import { expect, type Page } from '@playwright/test'
import { browserPackages } from '../../../scripts/packaging/packages.js'
import type { App } from './app.js'
import { importingAll, namesIn } from './entries.js'

/** Sets up the Vite app, importing every entry, and gives the packages that it needs for one version of React. */
export function createViteApp(app: App, react: number): string[] {
  app.copy('vite')
  app.write('src/entries.ts', importingAll(browserPackages))
  return ['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => `${name}@${react}`)
}

/** Type-checks and builds the installed Vite app, and wins a round in it. */
export async function buildAndPlay(app: App, page: Page, react: number) {
  await app.run('npm', 'run', 'build')
  await page.goto(await app.serve('vite', 'preview', '--host', '127.0.0.1', '--port', '0'))
  await expect(page.getByRole('heading')).toContainText(`React ${react}.`)
  expect(JSON.parse(await page.getByRole('code').innerText())).toEqual(await namesIn(browserPackages))

  const game = page.getByRole('group', { name: 'Guess the word' })
  await expect(game).toHaveCSS('display', 'grid')
  await game.getByRole('button', { name: 'Z', exact: true }).click()
  await expect(game.getByRole('img', { name: 'Misses: 1 of 6' })).toBeVisible()
  await page.keyboard.type('cafe')
  await expect(game.getByRole('img', { name: 'Word: C, A, F, É' })).toBeVisible()
  await expect(game).toContainText('Wins 1')
  await expect(page.getByText('café: won')).toBeVisible()

  // The React entry and the core entry must share one core, or instanceof would fail.
  await page.getByRole('button', { name: 'Deal a Russian word' }).click()
  await expect(page.getByText('Refused with unplayable-letter')).toBeVisible()
}
