import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import buildSite from '../../apps/manual/e2e/support/build-site.js'
import { entriesOf, serveSite, turnTo } from '../../apps/manual/e2e/support/site.js'
import { packages, ROOT } from '../../scripts/packaging/packages.js'
import { tarballOf } from '../../scripts/packaging/tarballs.js'
import { test } from './support/app.js'
import { PLAYS } from './support/examples.js'

const EXAMPLES = join(ROOT, 'examples')

/** The code under each running game of the built manual. */
async function copySnippets(page: Page) {
  const snippets = new Set<string>()
  buildSite()
  await serveSite(async (site) => {
    // Tailwind's snippet goes without the import of the stylesheet, and has a test of its own.
    for (const entry of entriesOf('docs').filter(({ id }) => !/^examples-|browsers-and-tools/.test(id))) {
      await turnTo(page, site, entry)
      const listings = page.locator('.manual-card:has(.manual-stage) [data-language=tsx]:not([data-file]) pre')
      for (const code of await listings.allTextContents()) snippets.add(code)
    }
  })
  return [...snippets]
}

test('every example and every snippet of the manual runs alone, when pasted into a fresh app', async ({
  app,
  page,
  problems,
}) => {
  const examples = readdirSync(EXAMPLES).filter((name) => !/^(node_modules|package\.json|docs-)/.test(name))
  expect(examples).toEqual(Object.keys(PLAYS).sort())
  const { dependencies } = JSON.parse(readFileSync(join(EXAMPLES, 'package.json'), 'utf8'))
  const libraries = Object.entries(dependencies).filter(([name]) => !name.startsWith('hangman-'))
  app.copy('pasted')
  const [snippets] = await Promise.all([
    copySnippets(page),
    app.add('pnpm', ...libraries.map((library) => library.join('@')), ...packages.map(tarballOf)),
  ])
  expect(snippets.length).toBeGreaterThan(50)

  for (const name of examples) {
    const filter = (file: string) => !file.includes('.test.')
    cpSync(join(EXAMPLES, name), join(app.folder, 'src', name), { recursive: true, filter })
  }
  for (const [number, code] of snippets.entries()) {
    expect.soft(code.trim().split('\n').length, code).toBeLessThanOrEqual(20)
    mkdirSync(join(app.folder, `src/${number}`))
    app.write(`src/${number}/snippet.tsx`, code)
  }
  await app.run('npm', 'run', 'build')
  const address = await app.serve('vite', 'preview', '--host', '127.0.0.1', '--port', '0')

  const isStyled = () =>
    page.evaluate(() =>
      [...document.styleSheets].some(({ cssRules }) =>
        [...cssRules].some(({ selectorText }) => selectorText === '.hangman'),
      ),
    )
  for (const [name, play] of Object.entries(PLAYS)) {
    await test.step(name, async () => {
      await page.goto(`${address}/?${name}`)
      await play(page)
      expect(await isStyled()).toBe(name !== 'headless' && name !== 'no-react')
    })
  }
  for (const [number, code] of snippets.entries()) {
    await page.goto(`${address}/?${number}`)
    await expect.poll(isStyled, code).toBe(true)
    await expect(page.locator('[class^=hangman]').first(), code).toBeAttached()
  }
  expect(problems).toEqual([])
})
