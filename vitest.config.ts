import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { dataFiles } from './apps/demo/data/plugin.js'
import { fromSource } from './scripts/from-source.js'

export default defineConfig({
  ...fromSource,
  plugins: [dataFiles()],
  test: {
    testTimeout: 60_000,
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      { extends: true, test: { name: 'node', include: ['{packages,apps,examples,scripts}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['{packages,apps,examples}/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: 'packages/hangman-react/test/setup.ts',
        },
      },
    ],
  },
})
