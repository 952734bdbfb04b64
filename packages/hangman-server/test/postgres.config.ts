import { defineConfig } from 'vitest/config'
import { fromSource } from '../../../scripts/from-source.js'

export default defineConfig({
  ...fromSource,
  test: { include: ['packages/hangman-server/test/*.postgres.ts'], testTimeout: 180_000, hookTimeout: 120_000 },
})
