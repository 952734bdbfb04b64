import { resolve } from 'node:path'
import { normalizePath, type Plugin } from 'vite'
import { readProps } from './props.ts'
import { GENERATED, writePages } from './write.ts'

const PROPS = 'virtual:props'
const PROGRAMS = [GENERATED, resolve('examples')].map(normalizePath)
const TEXTS = ['docs', 'examples'].map((folder) => resolve(folder))

/** Serves the prop tables, lets the toolbar reach into the programs on a page, and follows edits of the docs. */
export const manual = (): Plugin => ({
  name: 'hangman:manual',
  enforce: 'pre',
  resolveId(id, importer) {
    if (id === PROPS) return `\0${PROPS}`
    const isInProgram = PROGRAMS.some((folder) => importer?.startsWith(folder))
    if (id === 'hangman-react' && isInProgram) return this.resolve(resolve('apps/manual/src/toolbar/translated.tsx'))
    return undefined
  },
  load: (id) => (id === `\0${PROPS}` ? `export default ${JSON.stringify(readProps())}` : undefined),
  configureServer({ watcher, config }) {
    watcher.add(TEXTS).on('change', (file) => {
      try {
        if (TEXTS.some((folder) => file.startsWith(folder))) writePages()
      } catch (error) {
        config.logger.error(String(error))
      }
    })
  },
})
