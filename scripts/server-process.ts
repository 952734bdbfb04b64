// The hangman-server command as a process of its own, for the tests and the benchmark of the rooms.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { ROOT, SOURCE } from './packaging/packages.js'

const PACKAGE = join(ROOT, 'packages/hangman-server')

interface Options {
  env?: Record<string, string>
  /** Runs the build in `dist/`, and not the source. */
  isBuilt?: boolean
}

/** Starts the command, on a free port unless the flags name one. It rejects with its output if it does not start. */
export async function startServerProcess(flags: string[], { env, isBuilt }: Options = {}) {
  const program = isBuilt ? ['dist/command.js'] : [`--conditions=${SOURCE}`, '--import', 'tsx', 'src/command.ts']
  const child = spawn(process.execPath, [...program, '--port', '0', ...flags], {
    cwd: PACKAGE,
    env: { ...process.env, ...env },
  })
  const closed = once(child, 'close')
  let output = ''
  const port = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (text) => (output += text))
    child.stdout.on('data', (text) => {
      output += text
      const [, found] = /:(\d+)\/api\/rooms/.exec(output) ?? []
      if (found) resolve(found)
    })
    void closed.then(() => reject(new Error(output)))
  })

  return {
    port,
    url: `http://127.0.0.1:${port}/api/rooms`,
    pid: child.pid!,
    output: () => output,
    /** `kill -9` */
    kill: async () => {
      child.kill('SIGKILL')
      await closed
    },
  }
}
