import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { alphabetFor, english } from 'hangman-core/alphabets'
import { afterAll, expect, it } from 'vitest'
import young from '../../../game/link/fixtures/version-2-extras.json'
import { DEFAULT_RULES } from '../../../game/link/game.js'
import { frameSnippet, reactSnippet } from './snippets.js'

const HOSTILE = `"'\`\${x} {y} \\ \\u0041 </script><script>alert(1)</script> <!-- */ &amp; $& \n \u2028 \u202e`
const ROOT = join(import.meta.dirname, '../../../../../..')
// Here the packages resolve as they do in an app, and no other tool looks.
const folder = mkdtempSync(join(ROOT, 'apps/demo/node_modules/.snippets-'))
afterAll(() => rmSync(folder, { recursive: true }))

const hostile = { word: 'o"x', hint: HOSTILE, category: `c ${HOSTILE}` }
const listed = { title: `t ${HOSTILE}`, order: 'listed', lives: 3, figure: 'snowman', rounds: 9 }
const SNIPPETS = {
  listed: reactSnippet({ ...DEFAULT_RULES, ...listed, alphabet: english, words: [hostile, { word: 'bee' }] }, 'en'),
  young: reactSnippet(young.game, 'en'),
  arabic: reactSnippet({ ...DEFAULT_RULES, alphabet: alphabetFor(['قمر']), words: [{ word: 'قمر' }] }, 'it'),
}
for (const [name, text] of Object.entries(SNIPPETS)) writeFileSync(join(folder, `${name}.tsx`), text)

async function run(name) {
  const { default: Game } = await import(join(folder, `${name}.tsx`))
  return render(<Game />).container
}

it('writes React that passes the type checker', () => {
  const config = { extends: join(ROOT, 'tsconfig.json'), files: ['listed.tsx', 'young.tsx', 'arabic.tsx'], include: [] }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config))
  const { stdout, status } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), ['-p', folder], { encoding: 'utf8' })
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 })
})

it('writes React that shows hostile text as text, and plays by the rules', async () => {
  expect(SNIPPETS.listed).not.toMatch(/<\/script|<!--|[\u2028\u202e]/i)
  const page = await run('listed')
  const texts = ['h2', '.hangman-clue', '.hangman-category'].map((part) => page.querySelector(part).textContent)
  expect(texts).toEqual([listed.title, hostile.hint, hostile.category])
  expect(page.querySelector('.hangman-score > :last-child')).toHaveTextContent('3')

  for (const name of ['O', 'X', 'New word', 'B', 'E']) await userEvent.click(screen.getByRole('button', { name }))
  expect(page.querySelector('.hangman-score > :first-child')).toHaveTextContent('2')
  expect(screen.getByRole('button', { name: 'Play again' })).toBeVisible()
})

it('writes React with the options for young children', async () => {
  expect(SNIPPETS.young).toMatch(/speak="clue"\s+sounds\s/)
  const page = await run('young')
  await userEvent.click(screen.getByRole('button', { name: 'Start' }))
  expect(page.querySelector('.hangman-clue')).toHaveTextContent('The ____ hoots')
  expect(page.querySelector('.hangman-image').getAttribute('src')).toContain('🦉')
  expect(screen.getByRole('timer')).toBeVisible()
  await userEvent.type(screen.getByRole('textbox'), 'owl{Enter}')
  expect(page.querySelector('.hangman')).toHaveAttribute('data-status', 'won')
})

it('spells out an alphabet that the library does not have', async () => {
  const page = await run('arabic')
  for (const name of 'قمر') await userEvent.click(screen.getByRole('button', { name }))
  expect(page.querySelector('.hangman')).toHaveAttribute('data-status', 'won')
  expect(page.querySelector('.hangman')).toHaveAttribute('lang', 'it')
})

it('writes one frame, whatever the title', () => {
  const { body } = new DOMParser().parseFromString(
    frameSnippet('https://a.test/x&copy/#/embed/1', HOSTILE),
    'text/html',
  )
  expect([...body.childNodes].map(({ src, title }) => [src, title])).toEqual([
    ['https://a.test/x&copy/#/embed/1', HOSTILE],
  ])
})
