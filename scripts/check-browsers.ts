// Fails if the packages or the demo use a JavaScript API or CSS that one of the oldest supported browsers lacks.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { Project } from 'ts-morph'
import { build } from 'vite'
import { isDispensable } from './compatibility/dispensable.js'
import { scriptFeatures } from './compatibility/script-features.js'
import { styleFeatures } from './compatibility/style-features.js'
import { browsersWithout, type Use } from './compatibility/support.js'
import { browserPackages } from './packaging/packages.js'

const filesIn = (folder: string, kind: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => kind.test(file) && !/\.(test|stories|d)\./.test(file))
    .map((file) => join(folder, file))

const packageSources = browserPackages.map(({ folder }) => relative('.', join(folder, 'src')))
const usesByFile = new Map<string, Use[]>()

// Scripts are read as source, for their types: a build changes syntax, but adds and removes no API.
const project = new Project({ tsConfigFilePath: 'tsconfig.json', skipAddingFilesFromTsConfig: true })
const scripts = [...packageSources, 'apps/demo/src'].flatMap((folder) => filesIn(folder, /\.tsx?$/))
for (const file of scripts.map((path) => project.addSourceFileAtPath(path))) {
  const uses = scriptFeatures(file.compilerNode, project.getTypeChecker().compilerObject)
  usesByFile.set(relative('.', file.getFilePath()), uses)
}

// A package ships its CSS as it is written. The demo's is lowered by its build.
for (const file of packageSources.flatMap((folder) => filesIn(folder, /\.css$/))) {
  usesByFile.set(file, styleFeatures(readFileSync(file, 'utf8')))
}
const outDir = mkdtempSync(join(tmpdir(), 'hangman-demo-'))
await build({ root: 'apps/demo', logLevel: 'error', build: { outDir } })
for (const file of filesIn(outDir, /\.css$/)) {
  usesByFile.set(`the built demo's ${relative(outDir, file)}`, styleFeatures(readFileSync(file, 'utf8')))
}
rmSync(outDir, { recursive: true })

const faults = new Set<string>()
const features = new Set<string>()
for (const [file, uses] of usesByFile) {
  for (const { feature, line, prefixes } of uses) {
    features.add(feature)
    const browsers = isDispensable(feature) ? [] : browsersWithout(feature, prefixes)
    if (browsers.length > 0) faults.add(`${file}:${line}: ${feature} is not in ${browsers.join(', ')}.`)
  }
}

if (faults.size > 0) {
  console.error([...faults].join('\n'))
  console.error('Guard each use, or say in scripts/compatibility/dispensable.ts what happens without the feature.')
  process.exitCode = 1
} else {
  console.log(`The oldest browsers have, or can do without, all ${features.size} features of ${usesByFile.size} files.`)
}
