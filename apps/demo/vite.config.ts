import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { fromSource } from '../../scripts/from-source.js'

export default defineConfig({
  ...fromSource,
  // Relative addresses let one build run from any folder of any host.
  base: './',
  plugins: [react()],
  // A dependency that is found late, behind a lazy page or in a worker, would reload the page in mid-round.
  optimizeDeps: { entries: ['index.html', 'src/**/*.{ts,tsx}', '!**/*.test.*'] },
})
