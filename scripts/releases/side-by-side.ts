import { join } from 'node:path'
import { Project, ts } from 'ts-morph'
import { ROOT } from '../packaging/packages.js'
import type { Reports } from './reports.js'

/** One export, as it was released and as it is now. A class is two: a type and a value. */
export interface Pair {
  entry: string
  name: string
  kind: 'type' | 'value'
  released: ts.Type
  current: ts.Type
}

/** A report leaves out the import of a type that users get from one of these. */
const MAIN_ENTRIES = ['hangman-core', 'hangman-core/lists', 'hangman-react']

// The files exist only in memory. From here they find React's types.
const FOLDER = join(ROOT, 'api')

// API Extractor writes each export and each import at the start of a line, in this form.
const EXPORT = /^export (?:abstract )?(type|interface|class|enum|function|const) (\w+)/gm
const IMPORT = /^import (?:type )?\{ (?:\w+ as )?(\w+) \}/gm

const exportsIn = (code = '') => [...code.matchAll(EXPORT)].map(([, keyword = '', name = '']) => ({ keyword, name }))

/** The code, with an import of each name that `entries` export and that it lacks. The first entry wins. */
function withImports(code: string, entries: string[], reports: Reports): string {
  const imported = [...code.matchAll(IMPORT)].map(([, name]) => name)
  const known = new Set([...imported, ...exportsIn(code).map(({ name }) => name)])
  for (const entry of entries) {
    for (const { name } of exportsIn(reports.get(entry))) {
      if (!known.has(name)) code += `\nimport { ${name} } from '${entry}'`
      known.add(name)
    }
  }
  return code
}

/** The entries and exports of a release that the current reports lack. */
export function lostExports(released: Reports, current: Reports): string[] {
  return [...released].flatMap(([entry, code]) => {
    if (!current.has(entry)) return [entry]
    const names = exportsIn(current.get(entry)).map(({ name }) => name)
    return exportsIn(code).flatMap(({ name }) => (names.includes(name) ? [] : [`${entry}: ${name}`]))
  })
}

/**
 * Compiles two sets of reports together, and pairs their exports. A released declaration refers to the current types,
 * so a change is found once, where it was made, and not again in everything that uses it.
 */
export function sideBySide(released: Reports, current: Reports): { checker: ts.TypeChecker; pairs: Pair[] } {
  const paths = { 'hangman-*': [join(FOLDER, 'current/hangman-*.d.ts')] }
  const project = new Project({
    compilerOptions: { strict: true, module: ts.ModuleKind.Preserve, target: ts.ScriptTarget.ES2022, types: [], paths },
  })
  const add = (path: string, code: string) => project.createSourceFile(join(FOLDER, `${path}.d.ts`), code)
  for (const [entry, code] of current) add(`current/${entry}`, withImports(code, MAIN_ENTRIES, current))

  const probes = [...released].map(([entry, code]) => {
    const exported = exportsIn(code).flatMap(({ keyword, name }) => {
      const asType = /function|const/.test(keyword) ? [] : [{ name, kind: 'type' as const }]
      return /type|interface/.test(keyword) ? asType : [...asType, { name, kind: 'value' as const }]
    })
    const tuples = exported.map(({ name, kind }) => {
      // A type parameter without a default needs an argument. Any will do, if both sides get the same.
      const argument = new RegExp(`^export \\w+ ${name}<\\w+>`, 'm').test(code) ? '<string>' : ''
      const typeOf = (prefix: string) => (kind === 'value' ? `typeof ${prefix}${name}` : prefix + name + argument)
      return `[${typeOf('Released')}, ${typeOf('')}]`
    })
    const probe = `${code.replace(EXPORT, 'export $1 Released$2')}\ndeclare const pairs: [${tuples.join(', ')}]`
    return { entry, exported, file: add(`released/${entry}`, withImports(probe, [entry, ...MAIN_ENTRIES], current)) }
  })

  // A type that does not compile is `any`, which would pass every comparison.
  const program = project.getProgram()
  const errors = project.getSourceFiles().flatMap((file) => program.getSemanticDiagnostics(file))
  if (errors.length > 0) throw new Error(project.formatDiagnosticsWithColorAndContext(errors))

  const pairs = probes.flatMap(({ entry, exported, file }) => {
    const tuples = file.getVariableDeclarationOrThrow('pairs').getType().getTupleElements()
    return exported.map((each, index) => {
      const [before, after] = tuples[index]?.getTupleElements() ?? []
      if (!before || !after) throw new Error(`${each.name} of ${entry} could not be compared.`)
      return { entry, ...each, released: before.compilerType, current: after.compilerType }
    })
  })
  return { checker: project.getTypeChecker().compilerObject, pairs }
}
