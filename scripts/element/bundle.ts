import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { build, type Plugin } from 'vite'
import { BUILD_TARGET } from '../compatibility/oldest.js'
import { element, packages, ROOT, SOURCE } from '../packaging/packages.js'

const PREACT = dirname(createRequire(import.meta.url).resolve('preact/package.json'))

/** Finds the packages by their folders, since an install from a git URL builds with no workspace to link them. */
const fromPackageFolders: Plugin = {
  name: 'hangman:package-folders',
  enforce: 'pre',
  resolveId(id) {
    const [, name, subpath = '', query = ''] = /^(hangman-\w+)(\/[^?]*)?(\?.*)?$/.exec(id) ?? []
    const found = packages.find(({ manifest }) => manifest.name === name)
    const targets = found?.manifest.exports[`.${subpath}`]
    return found && typeof targets === 'object' ? join(found.folder, targets[SOURCE] ?? '') + query : undefined
  },
}

const ROOM_LABELS =
  /^ +(reconnecting|waitingForWord|yourTurn|turnOf|gameEnded|roomNotFound|roomClosed|notInRoom|loginRequired): '.*',\r?$/gm

/** The element cannot play in a room, and these labels would add 6 kB in its forty languages. */
const withoutRoomLabels: Plugin = {
  name: 'hangman:without-room-labels',
  enforce: 'pre',
  transform: (code, id) => (id.includes('/hangman-react/src/locales/') ? code.replace(ROOM_LABELS, '') : undefined),
}

/** The licences of all that a script holds. */
export function licences(): string {
  const licenceIn = (folder: string) => readFileSync(join(folder, 'LICENSE'), 'utf8').trim()
  return `hangman-kit\n\n${licenceIn(ROOT)}\n\nPreact\n\n${licenceIn(PREACT)}\n`
}

/** A classic script is read in the encoding of its page, which may be any. A `<` could end a `<script>` around it. */
const escaped = (code: string) =>
  code.replace(/[\x80-\uffff]|<(?=\/script|!--)/gi, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** One classic script, with Preact in React's place. */
export async function bundle(entry: string): Promise<string> {
  const result = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    publicDir: false,
    plugins: [fromPackageFolders, withoutRoomLabels],
    resolve: { alias: [{ find: /^react$/, replacement: 'preact/compat' }] },
    // Said outright, since this also runs inside the demo's development server.
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact', development: false } },
    build: {
      write: false,
      target: BUILD_TARGET,
      lib: { entry, formats: ['iife'], name: 'hangman' },
      rolldownOptions: { preserveEntrySignatures: false },
    },
  })
  const [chunk] = [result].flat().flatMap((each) => ('output' in each ? each.output : []))
  if (chunk?.type !== 'chunk') throw new Error(`The build of ${entry} gave no script.`)

  const stranger = chunk.moduleIds.find((file) => /node_modules\/(?!\.pnpm\/|preact\/)/.test(file))
  if (stranger) throw new Error(`${stranger} is bundled without its licence. Add that to scripts/element/bundle.ts.`)
  return escaped(`/*!\n${licences()}*/\n${chunk.code}`)
}

/** The script of `<hangman-game>`. */
export const bundleElement = (): Promise<string> => bundle(join(element.folder, 'src/index.ts'))
