import { once } from 'node:events'
import { expect, test } from 'vitest'
import { launch, playList } from '../test/program.js'

const start = () => launch(['--words', 'list.txt'], 'ox\n')
const quiet = { code: 0, stderr: '' }

test('no line is lost, however many come at once and however they end', async () => {
  const { stdout, ...rest } = await playList('ox\n', `\ufeff${'o\r\nx\ny\r\n'.repeat(1000)}o\nx`)
  expect(stdout.match(/Wins.*/g).at(-1)).toBe('Wins: 1001  Losses: 0')
  expect(stdout).not.toContain('No strike')
  expect(rest).toEqual(quiet)
})

test('the end of input leaves quietly, and keeps the secret', async () => {
  const { stdout, ...rest } = await playList('ox\n', ['o'])
  expect(stdout).toMatch(/Tried: O\nGuess a letter: \n$/)
  expect(rest).toEqual(quiet)
})

test('n leaves although the input is still open', async () => {
  const { child, result } = start()
  child.stdin.write('o\nx\nn\n')
  expect(await result).toMatchObject(quiet)
})

// Windows has no signals: kill() ends a process outright.
test.skipIf(process.platform === 'win32')('an interrupt leaves quietly', async () => {
  const { child, result } = start()
  await once(child.stdout, 'data')
  child.kill('SIGINT')
  expect(await result).toMatchObject(quiet)
})

test('it leaves quietly when the reader of its output has gone', async () => {
  const { child, result } = start()
  await once(child.stdout, 'data')
  await once(child.stdout.destroy(), 'close')
  child.stdin.write('a\nb\n')
  expect(await result).toMatchObject(quiet)
})
