import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../packaging/packages.js'

/** The declarations of each entry, by its specifier. */
export type Reports = Map<string, string>

/** Holds a numbered folder for each release, with its API reports and a program that uses it. */
export const RELEASES = join(ROOT, 'test/releases')

/** The numbers of the releases, oldest first. */
export const releases = (): number[] =>
  readdirSync(RELEASES)
    .filter((name) => /^\d+$/.test(name))
    .map(Number)
    .sort((a, b) => a - b)

/** Reads a folder of API reports. */
export function readReports(folder: string): Reports {
  const reports: Reports = new Map()
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.api.md'))) {
    const text = readFileSync(join(folder, name), 'utf8')
    for (const [, title = '', code = ''] of text.matchAll(/^## API Report File for (.*?)$.*?^```ts$(.*?)^```/gms)) {
      const specifiers: string[] = JSON.parse(`[${title}]`)
      for (const specifier of specifiers) reports.set(specifier, code)
    }
  }
  return reports
}

/** The API reports of a release. */
export const reportsOf = (release: number): Reports => readReports(join(RELEASES, String(release), 'api'))
