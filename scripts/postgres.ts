// A PostgreSQL server of its own, in a temporary folder, for the tests and the benchmark of the rooms.
import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'

const DEBIAN = '/usr/lib/postgresql'

/** The folder of PostgreSQL's programs, if they are installed. Debian keeps them off the PATH. */
function findPostgres(): string | undefined {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []
  return [...debian, ...(process.env.PATH ?? '').split(delimiter)].find((folder) => existsSync(join(folder, 'initdb')))
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

export async function startPostgres() {
  const programs = findPostgres()
  if (!programs) throw new Error('PostgreSQL is not installed. On Debian, run "apt-get install postgresql".')
  const folder = mkdtempSync(join(tmpdir(), 'hangman-postgres-'))
  // PostgreSQL refuses to run as root.
  const idOfNobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody']))
  const user = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined
  if (user) chownSync(folder, user.uid, user.gid)
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(programs, program), ['-D', folder, ...args], { cwd: folder, ...user })

  const port = await freePort()
  const start = () => run('pg_ctl', 'start', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`)
  /** Stops it with no checkpoint, as a crash would. */
  const crash = () => run('pg_ctl', 'stop', '-m', 'immediate')
  await run('initdb', '-U', 'hangman', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync')
  await start()

  return {
    address: `postgres://hangman@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove: async () => {
      if (existsSync(join(folder, 'postmaster.pid'))) await crash()
      rmSync(folder, { recursive: true, maxRetries: 3 })
    },
  }
}
