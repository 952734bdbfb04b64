import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { element } from '../../scripts/packaging/packages.js'
import { tarballOf } from '../../scripts/packaging/tarballs.js'
import { test } from './support/app.js'

const PAGE = readFileSync(new URL('../../docs/element.md', import.meta.url), 'utf8')

test('the element’s script plays in a plain page from file://, as its manifest says', async ({
  app,
  page,
  problems,
}) => {
  app.copy('plain')
  expect(PAGE).toContain(app.read('index.html'))
  await app.run('tar', '-xzf', tarballOf(element), '--strip-components=2', 'package/dist')
  await page.context().setOffline(true)
  await page.goto(pathToFileURL(join(app.folder, 'index.html')).href)

  await page.getByRole('button', { name: 'Z', exact: true }).click()
  await expect(page.getByRole('img', { name: 'Misses: 1 of 8' })).toBeVisible()
  await page.keyboard.type(
    await page
      .locator('hangman-game')
      .evaluate((game) => game.snapshot.state.round.secret.word.normalize('NFD').replace(/\W/g, '')),
  )
  await expect(page.locator('.hangman')).toContainText('Wins 1')
  expect(problems).toEqual([])

  const [{ attributes, members, events, cssParts }] = JSON.parse(app.read('custom-elements.json')).modules[0]
    .declarations
  const names = (list) => list.map(({ name }) => name).sort()
  const real = await page.evaluate(() => {
    const { observedAttributes, prototype } = customElements.get('hangman-game')
    return {
      attributes: observedAttributes.filter((name) => !['lang', 'class'].includes(name)).sort(),
      members: Object.getOwnPropertyNames(prototype)
        .filter((name) => !(name in HTMLElement.prototype || name.endsWith('Callback')))
        .sort(),
    }
  })
  expect({ attributes: names(attributes), members: names(members) }).toEqual(real)
  expect(names([...attributes, ...events, ...cssParts]).filter((name) => !PAGE.includes(`\`${name}\``))).toEqual([])
})

test('a Vue app plays the element, with no other package of the kit', async ({ app, page, problems }) => {
  app.copy('vue')
  for (const file of ['src/App.vue', 'vite.config.js']) expect(PAGE).toContain(app.read(file))
  await app.add('npm', tarballOf(element))
  expect(app.list('node_modules').filter((name) => /^(p?react|hangman-core)$/.test(name))).toEqual([])
  await app.run('node', '--input-type=module', '--eval', "import 'hangman-element'")
  await app.run('npm', 'run', 'build')
  await page.goto(await app.serve('vite', 'preview', '--host', '127.0.0.1', '--port', '0'))

  const key = page.getByRole('button', { name: 'A', exact: true })
  await expect(page.getByText('A drink')).toBeVisible()
  await page.getByLabel('Pause').check()
  await expect(key).toBeDisabled()
  await page.getByLabel('Pause').uncheck()
  await page.getByRole('button', { name: 'Help me' }).click()
  await expect(page.getByRole('img', { name: 'Misses: 1 of 8' })).toBeVisible()
  await key.click()
  await page.keyboard.type('fe')
  await expect(page.getByText('Last round: won')).toBeVisible()
  expect(problems).toEqual([])
})
