import type { LanguageCode } from './codes.js'

/** What `import.meta.glob` gives for a folder with one file per language, such as `es.ts`. */
export type LanguageFiles<Content> = Record<string, () => Promise<Content>>

/** Loads a language's file on demand. A language always gets the same promise, as React's `use` requires. */
export function perLanguage<Content>(files: LanguageFiles<Content>): (code: LanguageCode) => Promise<Content> {
  const loads = new Map<LanguageCode, Promise<Content>>()
  const fileOf = (code: string) => Object.entries(files).find(([path]) => path.includes(`/${code}.`))?.[1]
  return (code) => {
    if (!loads.has(code)) loads.set(code, (fileOf(code) ?? fileOf('en'))!())
    return loads.get(code)!
  }
}
