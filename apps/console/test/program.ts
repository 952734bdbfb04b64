import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { inject, onTestFinished } from 'vitest'

const root = fileURLToPath(new URL('../../..', import.meta.url))

/** Starts the bundled program, for a player in a folder of their own, where `list` is the file list.txt. */
export function launch(args, list) {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-console-'))
  if (list !== undefined) writeFileSync(join(folder, 'list.txt'), list)
  const child = spawn(process.execPath, [inject('consoleProgram'), ...args], {
    cwd: root,
    env: { ...process.env, INIT_CWD: folder },
  })
  onTestFinished(() => {
    child.kill()
    rmSync(folder, { recursive: true })
  })

  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  // The program may leave before it has read all its input.
  child.stdin.on('error', () => {})
  return { child, result: once(child, 'close').then(([code]) => ({ code, ...output })) }
}

/** Runs the program on a pipe. `input` is an array of lines, or the exact text. */
export function run(args, input, list) {
  const { child, result } = launch(args, list)
  child.stdin.end(typeof input === 'string' ? input : [...input, ''].join('\n'))
  return result
}

/** Plays a list of words on a pipe. */
export const playList = (list, input, ...flags) => run(['--words', 'list.txt', ...flags], input, list)
