import type { Params } from 'hangman-core'
import { english } from 'virtual:data-files'
import type whole from './catalogs/en.json'

/** A part of the catalog. */
export type Section = keyof typeof whole

/** One language's texts, in i18next's JSON format, version 4. Any of them may be missing. */
export type Catalog = Partial<Record<Section, Record<string, string>>>

type WithoutForm<Key> = Key extends `${infer Name}_${Intl.LDMLPluralRule}` ? Name : Key

/** The keys of a section. The forms of a plural, such as `count_one` and `count_other`, are one key: `count`. */
export type MessageKey<Name extends Section> = WithoutForm<keyof (typeof whole)[Name] & string>

/** The texts of one section. */
export interface Translate<Name extends Section> {
  /** Gives the text for a key, with its `{{name}}` placeholders filled in. `count` picks the plural form. */
  (key: MessageKey<Name>, params?: Params): string
  /** Whether the section has a key. */
  has: (key: string) => key is MessageKey<Name>
}

function textOf(texts: Record<string, string> = {}, lang: string, key: string, { count }: Params): string | undefined {
  if (typeof count !== 'number') return texts[key]
  return texts[`${key}_${new Intl.PluralRules(lang).select(count)}`] || texts[`${key}_other`] || texts[key]
}

/** Words one section in a language. English stands in for a text that is missing or empty. */
export function translator<Name extends Section>(catalog: Catalog, lang: string, section: Name): Translate<Name> {
  const has = (key: string): key is MessageKey<Name> =>
    [catalog[section], english[section]].some((texts) =>
      [key, `${key}_other`].some((name) => Object.hasOwn(texts ?? {}, name)),
    )

  function translate(key: MessageKey<Name>, params: Params = {}): string {
    const text = textOf(catalog[section], lang, key, params) || textOf(english[section], 'en', key, params) || key
    return text.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => {
      const value = params[name] ?? whole
      return name === 'count' ? value.toLocaleString(lang) : String(value)
    })
  }

  return Object.assign(translate, { has })
}
