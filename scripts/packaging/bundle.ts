import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { react } from './packages.js'

/**
 * Writes the JavaScript of hangman-react. The game is one file, because an app's bundler would repeat the imports of
 * React for each of many files. Each figure and locale stays a file of its own, which an app can leave out.
 */
export async function bundleReact(): Promise<void> {
  const source = join(react.folder, 'src')
  const locales = readdirSync(join(source, 'locales')).filter((name) => /^(\w\w|index)\.ts$/.test(name))
  const files = [
    'index.ts',
    ...['snowman', 'flower', 'balloons', 'face'].map((name) => `figures/${name}.tsx`),
    ...locales.map((name) => `locales/${name}`),
  ]

  await build({
    configFile: false,
    root: react.folder,
    logLevel: 'warn',
    // One import, and no `children` keys: the smaller of the two ways to compile JSX.
    oxc: { jsx: { runtime: 'classic', pragma: 'createElement', pragmaFrag: 'Fragment', development: false } },
    build: {
      lib: {
        entry: Object.fromEntries(files.map((file) => [file.replace(/\.tsx?$/, ''), join(source, file)])),
        formats: ['es'],
      },
      target: 'es2022',
      minify: false,
      emptyOutDir: false,
      rolldownOptions: {
        external: /^(react|hangman-core)($|\/)/,
        transform: { inject: { createElement: ['react', 'createElement'], Fragment: ['react', 'Fragment'] } },
        // 'use client' stays at the top of the entry, where it is; the Next.js test would fail without it.
        onLog: (level, log, report) => {
          if (log.code !== 'MODULE_LEVEL_DIRECTIVE') report(level, log)
        },
        output: { chunkFileNames: 'figures/[name].js' },
      },
    },
  })
}
