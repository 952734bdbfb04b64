import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { fromSource } from '../../../../scripts/from-source.js'

export default defineConfig({
  ...fromSource,
  plugins: [react()],
  logLevel: 'warn',
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
})
