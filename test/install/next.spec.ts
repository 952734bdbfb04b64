import { expect, type Page } from '@playwright/test'
import { browserPackages } from '../../scripts/packaging/packages.js'
import { tarballOf } from '../../scripts/packaging/tarballs.js'
import { test } from './support/app.js'

async function playBothGames(page: Page, address: string) {
  await page.goto(address)
  // This game is dealt after mount, so its word shows that the page has hydrated.
  const english = page.getByRole('group', { name: 'Guess the word' })
  await expect(english.getByRole('img', { name: 'Word: blank, blank, blank' })).toBeVisible({ timeout: 120_000 })
  await expect(english).toHaveCSS('display', 'grid')
  await english.getByRole('button', { name: 'A', exact: true }).click()
  await page.keyboard.type('ct')
  await expect(english).toContainText('Wins 1')

  const spanish = page.getByRole('group', { name: 'Adivina la palabra' })
  await expect(spanish.locator('.hangman-gallows [data-part="face"]')).toBeVisible()
  for (const name of 'NIÑO') await spanish.getByRole('button', { name, exact: true }).click()
  await expect(spanish).toContainText('Victorias 1')
}

test('a Next.js Server Component renders the game, with a locale and a figure', async ({ app, page, problems }) => {
  app.copy('next')
  await app.add('pnpm', ...browserPackages.map(tarballOf))
  const listen = ['--hostname', '127.0.0.1', '--port', '0']

  await test.step('in production', async () => {
    await app.run('npm', 'run', 'build')
    const address = await app.serve('next', 'start', ...listen)
    await playBothGames(page, address)

    const source = await (await page.request.get(address)).text()
    const markup = source.replace(/<script.*?<\/script>/gs, '')
    expect(markup.match(/data-state="hidden"><\/span>/g)).toHaveLength('niño'.length)
    expect(markup).not.toContain('niño')
    // The docs warn of this.
    expect(source).toContain('niño')
  })

  await test.step('in development, where React also warns of attributes that differ', async () => {
    await playBothGames(page, await app.serve('next', 'dev', ...listen))
  })
  expect(problems).toEqual([])
})
