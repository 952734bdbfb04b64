import { createRequire } from 'node:module'
import type { BrowserName, CompatStatement, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data'
import { OLDEST } from './oldest.js'

/** A place in the code that needs a feature, named by its path in browser-compat-data: `api.Element.checkVisibility`. */
export interface Use {
  feature: string
  line: number
  /** The vendor prefixes under which the code also asks for it. */
  prefixes?: string[]
}

// Required, since Node 20 warns at an import of JSON.
const data: Identifier = createRequire(import.meta.url)('@mdn/browser-compat-data')

const find = (feature: string) => feature.split('.').reduce<Identifier | undefined>((node, key) => node?.[key], data)

/** Whether the data has such a feature. */
export const isKnown = (feature: string): boolean => find(feature)?.__compat !== undefined

/** The features directly under a path. */
export const featuresIn = (path: string): string[] =>
  Object.keys(find(path) ?? {}).flatMap((key) => (key === '__compat' ? [] : `${path}.${key}`))

const isAtMost = (version: string, limit: string) =>
  version !== 'preview' && version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0

function holdsIn(version: string, statement: SimpleSupportStatement, prefixes: string[]): boolean {
  const { version_added: added, version_removed: removed, flags, prefix, alternative_name: otherName } = statement
  if (!added || flags || otherName) return false
  if (prefix && !prefixes.includes(prefix)) return false
  return isAtMost(added, version) && !(removed && isAtMost(removed, version))
}

/** Those of the oldest browsers that lack a feature. Partial support counts as support. */
export function browsersWithout(feature: string, prefixes: string[] = []): string[] {
  const support: CompatStatement['support'] = find(feature)?.__compat?.support ?? {}
  return Object.entries(OLDEST).flatMap(([name, version]) => {
    const statements = [support[name as BrowserName] ?? []].flat()
    const lacks = statements.length > 0 && !statements.some((each) => holdsIn(version, each, prefixes))
    return lacks ? `${name} ${version}` : []
  })
}
