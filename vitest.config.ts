import { availableParallelism } from 'node:os'
import { defaultExclude, defineConfig } from 'vitest/config'
import { dataFiles } from './apps/demo/data/plugin.js'
import { fromSource } from './scripts/from-source.js'

// These check generated files: the packs, the lists of languages, the API reports and the tables of the reference.
// They are slow, so only CI runs them.
const GENERATED = [
  'packages/hangman-core/src/words/packs.test.ts',
  'apps/manual/build/reference.test.ts',
  'scripts/*/build.test.ts',
  'scripts/releases/*.test.ts',
]

export default defineConfig({
  ...fromSource,
  plugins: [dataFiles()],
  test: {
    testTimeout: 60_000,
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: Math.min(availableParallelism(), 8),
    isolate: false,
    setupFiles: ['test/support/between-files.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{packages,apps,examples,scripts}/**/*.test.ts'],
          exclude: [...defaultExclude, ...GENERATED],
          globalSetup: 'apps/console/test/bundle.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['{packages,apps,examples}/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['packages/hangman-react/test/setup.ts'],
        },
      },
      { extends: true, test: { name: 'generated', include: GENERATED, testTimeout: 180_000 } },
      {
        extends: true,
        test: { name: 'server', include: ['packages/**/*.process.ts'], testTimeout: 180_000, hookTimeout: 120_000 },
      },
    ],
  },
})
