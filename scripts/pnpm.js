import { spawnSync } from 'node:child_process'

/** The release of pnpm that the workspace is installed with. */
export const PNPM = 'pnpm@12.30.1'

/**
 * Runs pnpm through npx, so that a machine needs only Node and npm. Its output goes to stderr, which keeps a
 * piped command's own output clean. With `stdout` set to 'pipe', the output is returned instead.
 *
 * @param {string[]} args
 * @param {string | URL} cwd
 * @param {2 | 'pipe'} [stdout]
 */
export function pnpm(args, cwd, stdout = 2) {
  const { status, error, output } = spawnSync('npx', ['--yes', PNPM, ...args], {
    cwd,
    stdio: ['ignore', stdout, 2],
    // On Windows npx is a batch file, which only a shell can start.
    shell: process.platform === 'win32',
  })
  if (status !== 0) throw new Error(`"pnpm ${args.join(' ')}" failed. Its own message is above.`, { cause: error })
  return String(output[1] ?? '')
}
