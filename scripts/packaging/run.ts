import { spawnSync } from 'node:child_process'
import { ROOT } from './packages.js'

/** Runs a tool that an npm script has on its PATH, and throws if it fails. */
export function run(command: string, args: string[], cwd = ROOT): void {
  // On Windows the tools are batch files, which only a shell can start.
  const shell = process.platform === 'win32'
  const words = shell ? args.map((arg) => `"${arg}"`) : args
  const { status, error } = spawnSync(command, words, { cwd, stdio: 'inherit', shell })
  if (status !== 0) throw new Error(`"${command} ${args.join(' ')}" failed. See its message above.`, { cause: error })
}
