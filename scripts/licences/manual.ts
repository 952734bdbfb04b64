import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { mergeConfig, type InlineConfig, type Plugin } from 'vite'

const LIST = 'LICENSES.md'
const read = (file: string) => readFileSync(file, 'utf8').trim()

/** The libraries that Storybook's own bundles hold. Its bundler leaves the path of each file in a comment. */
function librariesInStorybook(): string[] {
  const names = ['storybook', '@storybook/addon-docs', '@storybook/addon-a11y'].flatMap((name) => {
    const folder = join('node_modules', name, 'dist')
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /^(manager|_browser-chunks|blocks).*\.js$/.test(file))
      .flatMap((file) => [...read(join(folder, file)).matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm)])
      .map(([, library = '']) => library)
  })
  return [...new Set(names)].sort()
}

// Vite lists what it bundles. Storybook copies its interface and its font past Vite, and its packages hold no licence.
const storybookLicences: Plugin = {
  name: 'hangman:storybook-licences',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const list = bundle[LIST]
      if (list?.type !== 'asset') throw new Error(`The manual's build has no ${LIST} to add Storybook to.`)
      list.source = [
        String(list.source).trim(),
        '## Storybook and its addons (MIT)',
        read('LICENSE').replace(/^Copyright.*/m, 'Copyright (c) 2024 Storybook'),
        "Storybook's bundles hold these npm packages, each under the licence that is published with it:",
        `${librariesInStorybook().join(', ')}.`,
        '## The font Nunito Sans (OFL-1.1)',
        read('scripts/licences/nunito-sans.txt'),
        '## hangman-kit (MIT)',
        read('LICENSE'),
        read('packages/hangman-core/NOTICE.md').replace(/^#+/gm, '#$&'),
      ].join('\n\n')
    },
  },
}

/** Makes the manual's build write `LICENSES.md`, for all the code, fonts and words that it ships. */
export const withLicences = (config: InlineConfig): InlineConfig =>
  mergeConfig(config, { plugins: [storybookLicences], build: { license: { fileName: LIST } } })
