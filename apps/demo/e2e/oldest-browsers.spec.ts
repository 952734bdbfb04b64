import { parse } from 'acorn'
import { browsersWithout, featuresIn } from '../../../scripts/compatibility/support.js'
import { choose, press, secret, type } from './support/player.js'
import { expect, test } from './support/test.js'

const refuseInCss = (feature) => {
  const { supports } = CSS
  CSS.supports = (...query) => !query.join().includes(feature) && supports(...query)
}

const refuseLookbehind = () => {
  window.RegExp = new Proxy(RegExp, {
    construct(Original, [pattern, flags]) {
      if (String(pattern).includes('(?<=')) throw new SyntaxError('Invalid regular expression')
      return new Original(pattern, flags)
    },
  })
}

test.describe('a browser that is too old', () => {
  for (const [name, remove, feature] of [
    ['lookbehind', refuseLookbehind],
    ['color-mix()', refuseInCss, 'color-mix'],
    [':has()', refuseInCss, ':has'],
  ] as const) {
    test(`without ${name}, gets a notice and no game`, async ({ page }) => {
      await page.addInitScript(remove, feature)
      await page.goto('', { waitUntil: 'networkidle' })
      await expect(page.getByRole('main')).toHaveText(/too old.*Safari 16\.4.*Chrome 111, Firefox 121$/)
      await expect(page.getByRole('button')).toHaveCount(0)
    })
  }

  test.describe('in Hebrew', () => {
    test.use({ locale: 'he-IL' })

    test('gets the notice in its language, though it can run none of the scripts', async ({ page }) => {
      await page.route('**/*.js', (route) => route.abort())
      await page.addInitScript(() => delete window.CSS)
      await page.goto('')
      await expect(page.getByRole('main')).toContainText('הדפדפן הזה ישן מדי')
      await expect(page.getByRole('main')).toHaveCSS('direction', 'rtl')
    })
  })

  test('can parse the notice, which is ES5', async ({ page }) => {
    await page.goto('')
    const scripts = await page.locator('script:not([src])').allTextContents()
    expect(scripts.join()).toContain('too old')
    for (const script of scripts) expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow()
  })
})

const PAPER = { light: 'rgb(251, 242, 222)', dark: 'rgb(24, 42, 37)' }

/** Does what Safari did before 17.4. In a layer, it gives way to any rule of the site's own. */
function stopBackdropsInheriting() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])
  const names = new Set(rules.flatMap((rule) => rule.cssText.match(/--[\w-]+/g) ?? []))
  const resets = [...names, 'color-scheme'].map((name) => `${name}: initial`).join(';')
  document.head.appendChild(document.createElement('style')).textContent = `@layer { ::backdrop { ${resets} } }`
}

for (const system of ['light', 'dark'] as const) {
  test(`on a ${system} system, the lowered CSS gives each theme, and hides the answers behind the QR code`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme: system })
    await page.goto('#/make')
    await page.getByLabel('Paste your words, or drop a file').fill('owl\nfox')
    await page.evaluate(stopBackdropsInheriting)

    for (const theme of ['light', 'dark', 'system']) {
      const paper = PAPER[theme] ?? PAPER[system]
      await choose(page, { Theme: theme })
      await expect(page.locator('body')).toHaveCSS('background-color', paper)
      await press(page, 'Show it large')
      const dialog = page.getByRole('dialog')
      expect(await dialog.evaluate((open) => getComputedStyle(open, '::backdrop').backgroundColor)).toBe(paper)
      await page.keyboard.press('Escape')
    }
  })
}

/** Each global and member that one of the oldest browsers lacks, as its path from `window`. */
const NEWER_APIS = ['api', 'javascript.builtins', 'javascript.builtins.Intl']
  .flatMap(featuresIn)
  .flatMap((owner) => [owner, ...featuresIn(owner)])
  .filter((feature) => browsersWithout(feature).length > 0)
  .map((feature) => feature.replace(/^(api(\.Window(?=\.))?|javascript\.builtins)\.|_static$/g, '').split('.'))

function removeApis(paths) {
  for (const path of paths) {
    const owner = path.slice(0, -1).reduce((object, name) => object?.[name], window)
    for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, path.at(-1))
  }
}

// The check of the source cannot see into React and the other dependencies.
test('plays and makes a game without the APIs that the oldest browsers lack', async ({ page }) => {
  await page.addInitScript(removeApis, NEWER_APIS)
  await page.goto('')
  expect(await page.evaluate(() => [typeof Object.groupBy, typeof document.body.checkVisibility])).toEqual([
    'undefined',
    'undefined',
  ])
  await type(page, (await secret(page)).word)
  await expect(page.locator('.hangman')).toHaveAttribute('data-status', 'won')

  await page.getByRole('link', { name: 'Make a game' }).click()
  await page.getByLabel('Paste your words, or drop a file').fill('word,hint\nowl,"Hunts, at night"')
  await page.goto(await page.getByRole('link', { name: 'Try it' }).getAttribute('href'))
  await type(page, 'owl')
  await expect(page.locator('.hangman')).toHaveAttribute('data-status', 'won')
})
