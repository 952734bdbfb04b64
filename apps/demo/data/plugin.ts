import { createHash } from 'node:crypto'
import { normalizePath, type Plugin, type ResolvedConfig } from 'vite'
import { isLanguageCode } from '../src/language/codes.js'
import { catalogPath, playersTexts } from './catalogs.js'
import { findFiles, quizSizesIn, type Files } from './files.js'

const ID = 'virtual:data-files'
// By convention, other plugins leave an id that starts with a null byte alone.
const RESOLVED_ID = `\0${ID}`

/**
 * The service worker stores all of assets/ on the first visit, so only the site's own languages go there, and not their
 * long lists of frequent words.
 */
function builtPathOf(name: string, json: string): string {
  const [kind, code] = name.split('-')
  const folder = kind !== 'frequent' && isLanguageCode(code) ? 'assets' : 'on-demand'
  return `${folder}/${name}-${createHash('sha256').update(json).digest('hex').slice(0, 8)}.json`
}

/**
 * Provides each language's texts and words as JSON files, and their addresses as `virtual:data-files`. They are no
 * modules, because a browser never asks again for a module that it once failed to fetch.
 */
export function dataFiles(): Plugin {
  let config: ResolvedConfig
  let found: Promise<Files> | undefined
  const files = () => (found ??= findFiles())

  return {
    name: 'hangman:data-files',
    configResolved: (resolved) => void (config = resolved),
    resolveId: (id) => (id === ID ? RESOLVED_ID : undefined),
    async load(id) {
      if (id !== RESOLVED_ID) return undefined
      const addressOf = (name: string, source: string) => {
        // Unit tests have no server.
        if (config.mode === 'test') return `data:application/json;base64,${Buffer.from(source).toString('base64')}`
        if (config.command === 'serve') return `data-files/${name}.json`
        const fileName = builtPathOf(name, source)
        this.emitFile({ type: 'asset', fileName, source })
        return fileName
      }
      const addresses = [...(await files())].map(([name, read]) => [name, addressOf(name, JSON.stringify(read()))])
      // Outside a build all of English is at hand, and an edit to it shows at once.
      const english =
        config.command === 'build'
          ? `export const english = ${JSON.stringify(playersTexts('en'))}`
          : `export { default as english } from ${JSON.stringify(normalizePath(catalogPath('en')))}`
      return [
        english,
        `export const addresses = ${JSON.stringify(Object.fromEntries(addresses))}`,
        `export const quizSizes = ${JSON.stringify(quizSizesIn(await files()))}`,
      ].join('\n')
    },
    configureServer(server) {
      server.middlewares.use('/data-files', ({ url = '' }, response, next) => {
        files()
          .then((all) => {
            const read = all.get(url.replace(/^\/|\.json$/g, ''))
            if (read) response.setHeader('Content-Type', 'application/json').end(JSON.stringify(read()))
            else next()
          })
          .catch(next)
      })
    },
  }
}
