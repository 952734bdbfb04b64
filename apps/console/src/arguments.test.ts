import { execSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { run } from '../test/program.js'

test('--help lists the flags and the languages, and plays nothing', async () => {
  const { stdout, code } = await run(['--help'], [])
  for (const text of ['--words FILE', '--lang CODE', '--evil', '--help', 'de el en es']) expect(stdout).toContain(text)
  expect(stdout).not.toContain('Strikes')
  expect(code).toBe(0)
})

test.each([
  ['a missing file', '--words list.txt', undefined, /list\.txt: There is no such file/],
  ['a folder', '--words .', undefined, /This is a folder/],
  ['an empty file', '--words list.txt', '', /list\.txt: No words were found/],
  ['a file of 20 MB', '--words list.txt', 'word\n'.repeat(4_000_000), /list\.txt: .*10 MB/],
  ['a file in another alphabet', '--words list.txt --lang en', 'кот\nпёс\n', /No word can be played. "кот"/],
  ['an unknown language', '--lang xx', undefined, /no language "xx". Use one of ar, bg, ca/],
  ['an unknown flag', '--word list.txt', undefined, /Unknown option '--word'. Use --help/],
  ['a flag without its value', '--words --evil', undefined, /--words.*Use --help/],
])('%s gets one clear line, and exit code 1', async (_, args, list, message) => {
  const { stdout, stderr, code } = await run(args.split(' '), [], list)
  expect(stderr.split('\n')).toEqual([expect.stringMatching(message), ''])
  expect([stdout, code]).toEqual(['', 1])
})

test('npm run console plays from the source', () => {
  const cwd = new URL('../../..', import.meta.url)
  const stdout = execSync('npm run --silent console -- --lang de', { cwd, input: 'e\n', encoding: 'utf8' })
  expect(stdout).toContain('Tried: E')
})
