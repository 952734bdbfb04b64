// Programs written for earlier releases, against today's tarballs.
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { packages } from '../../scripts/packaging/packages.js'
import { tarballOf } from '../../scripts/packaging/tarballs.js'
import { RELEASES, releases, reportsOf } from '../../scripts/releases/reports.js'
import { test } from './support/app.js'

const read = (release: number, file: string) => readFileSync(join(RELEASES, String(release), file), 'utf8')

/** The selectors that match an element now, and the variables that change an element's style. */
function hooksInUse(page: Page, selectors: string[], variables: Record<string, string>) {
  return page.evaluate(
    ([selectors, variables]) => {
      function matches(selector: string) {
        const [, host, names] = /(.*)::part\((.*)\)/.exec(selector) ?? []
        if (!host) return document.querySelector(selector)
        return document.querySelector(host)?.shadowRoot?.querySelector(names.replace(/ ?(\S+)/g, '[part~="$1"]'))
      }
      function appearance() {
        for (const animation of document.getAnimations()) animation.cancel()
        const elements = [...document.querySelectorAll('.hangman, .hangman *')]
        const styles = elements.flatMap((each) => [getComputedStyle(each), getComputedStyle(each, '::before')])
        return styles.map((s) => [s.width, s.gap, s.borderRadius, s.color, s.background, s.stroke, s.outline]).join()
      }
      const before = appearance()
      const effective = Object.entries(variables).filter(([name, value]) => {
        document.body.style.setProperty(name, value)
        const changed = appearance() !== before
        document.body.style.removeProperty(name)
        if (appearance() !== before) throw new Error(`The page changed by itself while ${name} was tried.`)
        return changed
      })
      return [...selectors.filter(matches), ...effective.map(([name]) => name)]
    },
    [selectors, variables] as const,
  )
}

for (const release of releases()) {
  test(`the programs up to release ${release} use each of its types`, () => {
    const earlier = releases().filter((each) => each <= release)
    const programs = earlier.map((each) => read(each, 'src/types.tsx')).join()
    const declarations = [...reportsOf(release).values()].join('\n')
    const types = [...declarations.matchAll(/^export (?:type|interface|class) (\w+)/gm)].map(([, name]) => name)
    expect(types).toContain('HangmanView')
    expect(types.filter((name) => !new RegExp(`use<(\\w+\\.)?${name}\\b`).test(programs))).toEqual([])
  })

  test(`a program for release ${release} compiles, plays and keeps its CSS hooks`, async ({ app, page, problems }) => {
    app.copy('vite')
    cpSync(join(RELEASES, String(release), 'src'), join(app.folder, 'src'), { recursive: true })
    const react = ['react', 'react-dom', '@types/react', '@types/react-dom'].map((name) => `${name}@19`)
    const used = packages.filter(({ manifest }) => reportsOf(release).has(manifest.name))
    await app.add('pnpm', ...react, ...used.map(tarballOf))
    await app.run('npm', 'run', 'build')
    await page.emulateMedia({ reducedMotion: 'reduce' })
    // The button that says the word needs a voice, and a headless browser has none.
    await page.addInitScript("speechSynthesis.getVoices = () => [{ lang: 'en', name: 'Test' }]")
    await page.goto(await app.serve('vite', 'preview', '--host', '127.0.0.1', '--port', '0'))

    const { selectors, variables, brokenSelectors } = JSON.parse(read(release, 'css-hooks.json'))
    const unused = new Set([...selectors, ...brokenSelectors, ...Object.keys(variables)])
    async function look() {
      for (const hook of await hooksInUse(page, [...selectors, ...brokenSelectors], variables)) unused.delete(hook)
    }

    await expect(page.getByRole('group', { name: 'Guess the word' })).toBeVisible()
    for (const game of await page.getByRole('group', { name: /^(Guess the word|The element)$/ }).all()) {
      await game.getByRole('button', { name: 'A', exact: true }).focus()
      await look()
      await page.keyboard.type('zicepa')
      await expect(game).toHaveAttribute('data-status', 'won')
      await look()
      // The game ignores a press that comes right after a round's end.
      await expect(async () => {
        await game.getByRole('button', { name: 'New word' }).click({ timeout: 1000 })
        await expect(game).toHaveAttribute('data-status', 'playing', { timeout: 1000 })
      }).toPass()
      await game.getByRole('button', { name: 'A', exact: true }).focus()
      await page.keyboard.type('zyxwvu')
      await expect(game).toHaveAttribute('data-status', 'lost')
      await expect(game).toContainText('Wins 1')
      await look()
    }

    // The broken ones are in CHANGELOG.md.
    expect([...unused]).toEqual(brokenSelectors)
    expect(problems).toEqual([])
  })
}
