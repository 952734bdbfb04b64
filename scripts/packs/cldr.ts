import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const source = dirname(createRequire(import.meta.url).resolve('cldr-annotations-full/package.json'))

interface Annotations {
  annotations: { annotations: Record<string, { tts?: string[] }> }
}

/** A file of the package that holds CLDR's emoji names. */
export const readSource = (path: string): string => readFileSync(join(source, path), 'utf8')

/** Looks up what CLDR calls a picture in one language. */
export function readNames(lang: string): (picture: string) => string | undefined {
  const names = (JSON.parse(readSource(`annotations/${lang}/annotations.json`)) as Annotations).annotations.annotations
  // The source's keys lack the selector that asks for a colour picture.
  return (picture) => names[picture.replace('\ufe0f', '')]?.tts?.[0]
}
