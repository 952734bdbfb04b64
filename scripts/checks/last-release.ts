import { existsSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { ROOT } from '../packaging/packages.js'
import { findBreaks } from '../releases/breaks.js'
import { readReports, RELEASES, releases, reportsOf } from '../releases/reports.js'

/** Each change in `api/` that can break a program written for the last release, and that was not accepted. */
export function checkLastRelease(): string[] {
  const last = Math.max(...releases())
  const list = join(RELEASES, String(last), 'accepted-breaks.json')
  const accepted: string[] = existsSync(list) ? JSON.parse(readFileSync(list, 'utf8')) : []
  const breaks = findBreaks(reportsOf(last), readReports(join(ROOT, 'api')))

  return [
    ...breaks
      .filter((text) => !accepted.includes(text))
      .map(
        (text) => `${text}. This breaks programs of the last release: see "Keep programs working" in CONTRIBUTING.md.`,
      ),
    ...accepted
      .filter((text) => !breaks.includes(text))
      .map((text) => `"${text}" is no longer so. Remove it from ${relative(ROOT, list)}.`),
  ]
}
