import type { Args } from '@storybook/react-vite'
import { WHOLE_GAME, type Part, type Plan } from './plan.js'

const WIDTH = 96

/** The props whose value is the name of an import. */
const IMPORTED = ['figure', 'alphabet', 'locale']

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (typeof value === 'string') return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`
  if (typeof value !== 'object' || value === null) return String(value)
  return `{ ${Object.entries(value)
    .map(([name, each]) => `${name}: ${literal(each)}`)
    .join(', ')} }`
}

/** Each value as code. The callbacks only feed Storybook's own panel, and are left out. */
const expressionsOf = (args: Args): [name: string, code: string][] =>
  Object.entries(args)
    .filter(([, value]) => typeof value !== 'function')
    .map(([name, value]) => [name, IMPORTED.includes(name) ? value : literal(value)])

function attribute([name, code]: [string, string]): string {
  if (code === 'true') return name
  return /^'[^'"&\\]*'$/.test(code) ? `${name}="${code.slice(1, -1)}"` : `${name}={${code}}`
}

const indented = (lines: string[]) => lines.map((line) => `  ${line}`)

function element({ name, wiring = {}, children }: Part, props: [string, string][] = []): string[] {
  const wired = Object.entries(wiring).map(([prop, field]) => `${prop}={${field === 'game' ? field : `game.${field}`}}`)
  const attributes = [...wired, ...props.map(attribute)]
  const opening = [`<${name}`, ...attributes].join(' ')
  if (children) return [`${opening}>`, ...indented(children.flatMap((child) => element(child))), `</${name}>`]
  return opening.length < WIDTH - 12 ? [`${opening} />`] : [`<${name}`, ...indented(attributes), '/>']
}

const inBrackets = (lines: string[]) =>
  lines.length === 1 ? lines.join('') : ['(', ...indented(lines), ')'].join('\n')

/** A whole module that shows what the story does, from the first move on. */
export function snippetOf({ part, locale: { lang }, options, props }: Plan): string {
  const usesHook = part.wiring && part.name !== 'Hangman'
  const usesPack = part.wiring && !options.words
  const language = expressionsOf(lang === 'en' ? {} : { locale: lang })
  const game: [string, string][] = [...expressionsOf(options), ...language]
  if (usesPack) game.unshift(['words', 'words'])

  const names = [part, ...(part.children ?? [])].map(({ name }) => name)
  if (props.figure) names.push(props.figure)
  if (part.underGame) names.push(WHOLE_GAME.name)
  if (usesHook) names.push('useHangman')
  const imports = [
    options.alphabet && `import { ${options.alphabet} } from 'hangman-core/alphabets'`,
    usesPack && `import { words } from 'hangman-core/words/${lang}'`,
    `import { ${names.sort().join(', ')} } from 'hangman-react'`,
    lang !== 'en' && `import { ${lang} } from 'hangman-react/locales'`,
    `import 'hangman-react/styles.css'`,
  ].filter(Boolean)

  if (!usesHook) {
    const alone = element({ name: part.name }, [...game, ...expressionsOf(props)])
    return [...imports, '', `export const Example = () => ${inBrackets(alone)}`].join('\n')
  }
  const fields = game.map(([name, code]) => (name === code ? name : `${name}: ${code}`))
  const own = element(part, expressionsOf(props))
  const markup = part.underGame ? ['<>', ...indented([...element(WHOLE_GAME), ...own]), '</>'] : own
  const body = [`const game = useHangman({ ${fields.join(', ')} })`, ...`return ${inBrackets(markup)}`.split('\n')]
  return [...imports, '', 'export function Example() {', ...indented(body), '}'].join('\n')
}
