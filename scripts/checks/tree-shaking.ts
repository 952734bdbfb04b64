import { join, relative } from 'node:path'
import { build, normalizePath } from 'vite'
import { react, ROOT } from '../packaging/packages.js'

const OPTIONAL = [
  /\/figures\/(snowman|flower|balloons|face)\./,
  /\/locales\/(?!en\.)/,
  /\/alphabets\/(?!english\.)/,
  /\/(words|lists|solver)\//,
  /\/sources\/(from-service|daily-word)\./,
  /node_modules\//,
]

/** The files that have code in a Vite app which imports these names of hangman-react. */
async function bundledFor(names: string): Promise<string[]> {
  const main = JSON.stringify(normalizePath(join(react.folder, 'dist/index.js')))
  const result = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? id : undefined),
        load: (id) => (id === 'app' ? `import { ${names} } from ${main}; console.log(${names})` : undefined),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'app', external: /^react($|\/)/ } },
  })
  const chunks = 'output' in result ? result.output.filter((file) => file.type === 'chunk') : []
  return chunks
    .flatMap((chunk) => Object.entries(chunk.modules))
    .filter(([, { renderedLength }]) => renderedLength > 0)
    .map(([id]) => normalizePath(relative(ROOT, id)))
}

/** Each file that an app would pay for without having imported it. */
export async function checkTreeShaking(): Promise<string[]> {
  const optionalIn = async (names: string) =>
    (await bundledFor(names)).filter((file) => OPTIONAL.some((pattern) => pattern.test(file)))

  if ((await optionalIn('Snowman')).length === 0) return ['This check misses a Snowman that is imported. Mend it.']
  return (await optionalIn('Hangman')).map((file) => `${file} is in the bundle of an app that imports only Hangman.`)
}
