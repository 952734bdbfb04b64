import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CompilerState, Extractor, ExtractorConfig, type ExtractorMessage } from '@microsoft/api-extractor'
import { element, packages, ROOT, typesOf, type Entry, type Package } from '../packaging/packages.js'

const API = join(ROOT, 'api')
const SETTINGS = join(API, 'api-extractor.json')

const reportName = ({ pattern }: Entry) => `${pattern.replace('/*', '').replaceAll('/', '.')}.api.md`
// An `internal` entry is for the other packages alone, and may change at any time.
const isPublic = ({ specifier }: Entry) => !specifier.endsWith('/internal')
const committedNames = () => readdirSync(API).filter((name) => name.endsWith('.api.md'))

function configFor({ folder }: Package, entry: Entry, output: string): ExtractorConfig {
  return ExtractorConfig.prepare({
    configObject: {
      ...JSON.parse(readFileSync(SETTINGS, 'utf8')),
      projectFolder: folder,
      mainEntryPointFilePath: join(folder, typesOf(entry.file)),
      apiReport: { enabled: true, reportFileName: reportName(entry), reportFolder: output, reportTempFolder: output },
    },
    configObjectFullPath: SETTINGS,
    packageJsonFullPath: join(folder, 'package.json'),
  })
}

/** Each built entry's report by its file name, and the faults in its surface, such as an export without TSDoc. */
function extract(): { reports: Map<string, string>; faults: string[] } {
  const output = mkdtempSync(join(tmpdir(), 'hangman-api-'))
  const reports = new Map<string, string>()
  const faults = new Set<string>()

  for (const each of packages) {
    const additionalEntryPoints = each.entries.map(({ file }) => join(each.folder, typesOf(file)))
    let compilerState: CompilerState | undefined
    let mainReport: string | undefined

    function messageCallback(message: ExtractorMessage) {
      message.handled = true
      // A subpath may use a type that users get from the main entry.
      const forgotten = message.messageId === 'ae-forgotten-export' && /"(\w+)"/.exec(message.text)?.[1]
      if (forgotten && new RegExp(`^export \\w+ ${forgotten}\\b`, 'm').test(mainReport ?? '')) return
      // The element's declarations hold a private copy of the types that it uses, which have reports of their own.
      if (forgotten && each === element) return
      if (message.logLevel === 'error') faults.add(message.formatMessageWithLocation(ROOT))
    }

    // The entries behind a wildcard share a report, which names them all. Only one that differs gets a text of its own.
    const sharing = new Map<string, Map<string, string[]>>()
    for (const entry of each.entries.filter(isPublic)) {
      const config = configFor(each, entry, output)
      compilerState ??= CompilerState.create(config, { additionalEntryPoints })
      Extractor.invoke(config, { compilerState, messageCallback, localBuild: true })
      const report = readFileSync(join(output, reportName(entry)), 'utf8')
      const texts = sharing.get(reportName(entry)) ?? new Map<string, string[]>()
      sharing.set(reportName(entry), texts.set(report, [...(texts.get(report) ?? []), `"${entry.specifier}"`]))
      mainReport ??= report
    }
    for (const [name, texts] of sharing) {
      const titled = [...texts].map(([text, specifiers]) =>
        text.replace(`"${each.manifest.name}"`, specifiers.join(', ')),
      )
      reports.set(name, titled.join('\n'))
    }
  }
  rmSync(output, { recursive: true })
  return { reports, faults: [...faults] }
}

/** Rewrites `api/*.api.md`, and gives the faults of the public surface. */
export function writeApiReports(): string[] {
  const { reports, faults } = extract()
  for (const name of committedNames()) rmSync(join(API, name))
  for (const [name, report] of reports) writeFileSync(join(API, name), report)
  return faults
}

/** The faults of the public surface, and each report that no longer matches it. */
export function checkApiReports(): string[] {
  const { reports, faults } = extract()
  const committed = (name: string) =>
    existsSync(join(API, name)) ? readFileSync(join(API, name), 'utf8').replaceAll('\r\n', '\n') : undefined
  const stale = [...new Set([...reports.keys(), ...committedNames()])].filter(
    (name) => reports.get(name) !== committed(name),
  )
  return [
    ...faults,
    ...stale.map((name) => `api/${name} is out of date. Run "npm run generate -- api", and review the diff.`),
  ]
}
