import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, extname, resolve } from 'node:path'
import { lexer, type Token } from 'marked'
import type { Block } from '../src/page/blocks.ts'
import { EXAMPLES_PAGE, type Entry } from './contents.ts'
import { createReader } from './markdown.ts'
import { passagesOf } from './search.ts'

/** A block, with the path of its module in place of the function that loads it. */
export type PlannedBlock = Omit<Block, 'load'> & { module?: string }

/** A quotation under a marker tells GitHub's readers what they miss. */
const STAND_IN = /^(<!-- live: .*)\n\n> .*/gm
const EXPORTS_A_COMPONENT = /^export (default function|function|const) [A-Z]/m
const NEEDS_A_SERVER = /'hangman-react\/remote'/

/** Whether a program has the library's labels, and leaves their language open. */
const hasLabels = (code: string) => /<(Hangman|Board)\b/.test(code) && !/\blocale\b/.test(code)

function exampleIn(folder: string): PlannedBlock {
  const isMain = (name: string) => name.startsWith(`${basename(folder)}.ts`)
  const files = readdirSync(folder)
    .filter((name) => !name.includes('.test.'))
    .sort((a, b) => Number(isMain(b)) - Number(isMain(a)))
    .map((name) => ({ name, language: extname(name).slice(1), code: readFileSync(`${folder}/${name}`, 'utf8') }))
  const [main] = files
  if (!main || !isMain(main.name)) throw new Error(`${folder} needs a program that is named after the folder.`)
  return {
    files,
    module: resolve(folder, main.name),
    translated: hasLabels(main.code),
    hasServer: files.some(({ name }) => name === 'server.ts'),
  }
}

function toolNamed(name: string): PlannedBlock {
  const module = resolve(`apps/manual/src/live/${name}.tsx`)
  if (!existsSync(module)) throw new Error(`A page asks for "live: ${name}", but there is no ${module}.`)
  return { module, translated: readFileSync(module, 'utf8').includes('useLocale') }
}

/**
 * Cuts a page into text, code, and what runs.
 *
 * @param saveSnippet - Makes a module of a code block, and gives its path.
 */
export function planPage(entry: Entry, contents: Entry[], saveSnippet: (code: string) => string) {
  const isExample = entry.summary !== undefined
  const tokens = isExample ? [] : lexer(readFileSync(entry.path, 'utf8').replace(STAND_IN, '$1'))
  const { markdown, ...found } = createReader(isExample ? EXAMPLES_PAGE : entry.path, tokens, contents)

  function blockOf(token: Token): PlannedBlock {
    const [, kind, name] = /^<!-- (live|example): ([\w-]+) -->/.exec(token.raw) ?? []
    if (name) return kind === 'live' ? toolNamed(name) : exampleIn(`examples/${name}`)
    if (token.type !== 'code') return { html: markdown.parser([token]) }

    const { text: code, lang: language = '' } = token
    const files = [{ code, language }]
    if (language === 'html' && code.startsWith('<!doctype')) return { files, document: code }
    if (language !== 'tsx' || !EXPORTS_A_COMPONENT.test(code) || NEEDS_A_SERVER.test(code)) return { files }
    return { files, module: saveSnippet(code), translated: hasLabels(code) }
  }

  const blocks = isExample
    ? [
        { html: `<h1>${entry.name}</h1>${markdown.parse(entry.summary ?? '', { async: false })}` },
        exampleIn(entry.path),
      ]
    : tokens.filter(({ type }) => type !== 'space').map(blockOf)
  return { blocks, passages: passagesOf(entry, isExample ? lexer(entry.summary ?? '') : tokens), ...found }
}
