import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { manual } from '../apps/manual/build/plugin.js'
import { fromSource } from '../scripts/from-source.js'

export default defineConfig({
  ...fromSource,
  plugins: [react(), manual()],
  build: { chunkSizeWarningLimit: 2500 },
})
