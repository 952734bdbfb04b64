import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { manual } from '../apps/manual/build/plugin.js'
import { fromSource } from '../scripts/from-source.js'

export default defineConfig({
  ...fromSource,
  plugins: [react(), manual()],
  // A dependency that Vite finds only when a page imports it reloads the manual, in the middle of a round.
  optimizeDeps: { entries: ['examples/*/*.{ts,tsx}', 'apps/manual/src/**/*.tsx', '!**/*.test.tsx'] },
  build: { chunkSizeWarningLimit: 2500 },
})
