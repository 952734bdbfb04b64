// The rooms' figures in docs/rooms.md. It takes about ten minutes, needs Linux, and sends only to 127.0.0.1.
// `npm run bench -- rooms sqlite` or `postgres` runs one half.
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { createRoom, type RoomSettings } from '../../packages/hangman-core/src/remote/index.js'
import { markdownTable } from '../../scripts/markdown-table.js'
import { build } from '../../scripts/packaging/build.js'
import { startPostgres } from '../../scripts/postgres.js'
import { startServerProcess } from '../../scripts/server-process.js'
import { lightFetch } from './light-fetch.js'
import { LESSON, PLAYERS_IN_ROOM, runLoad } from './load.js'

/** The server keeps up while 95% of the moves are confirmed within this time. */
const KEEPS_UP_MS = 1000
const ROOM_COUNTS = [10, 20, 30, 40, 60, 80, 100]

globalThis.fetch = lightFetch as typeof fetch
const rows = [
  ['Server', 'Players', 'Moves a second', 'Median', 'p95', 'Answer, p99', 'Refused', 'CPU a move', 'Peak memory'],
]
const ms = (time: number) => (Number.isFinite(time) ? `${time.toFixed(time < 10 ? 1 : 0)} ms` : 'no answer')

/** Measures one load on new processes, and returns whether they kept up. */
async function measure(name: string, databases: string[], rooms: number, mode?: RoomSettings['mode']) {
  const servers = await Promise.all(
    databases.map((each) => startServerProcess(['--database', each], { isBuilt: true })),
  )
  try {
    const { movesPerSecond, median, p95, answerP99, refusedShare, cpuPerMove, megabytes } = await runLoad(
      servers,
      rooms,
      mode,
    )
    const figures = [
      movesPerSecond.toFixed(0),
      ms(median),
      ms(p95),
      ms(answerP99),
      `${(refusedShare * 100).toFixed(0)}%`,
      `${cpuPerMove.toFixed(2)} ms`,
      `${megabytes.toFixed(0)} MB`,
    ]
    rows.push([name, String(rooms * PLAYERS_IN_ROOM), ...figures])
    console.error(rows.at(-1)!.join(' | '))
    return p95 < KEEPS_UP_MS
  } finally {
    await Promise.all(servers.map(({ kill }) => kill()))
  }
}

async function raiseLoad(name: string, databasesFor: (rooms: number) => string[]) {
  for (const rooms of ROOM_COUNTS) if (!(await measure(name, databasesFor(rooms), rooms))) return
}

/** Stores rooms that no one plays, each with its 30 players. */
async function storeRooms(database: string, count: number) {
  const { url, kill } = await startServerProcess(['--database', database], { isBuilt: true })
  for (let index = 0; index < count; index++) {
    const { code } = await createRoom(url, LESSON)
    for (let number = 0; number < PLAYERS_IN_ROOM; number++) {
      const body = JSON.stringify({
        protocol: 1,
        type: 'join',
        code,
        name: 'Pupil',
        token: `${number}`.padStart(32, '0'),
      })
      const reply = await (await fetch(url, { method: 'POST', body })).json()
      if (reply.error) throw new Error(reply.error.message)
    }
  }
  await kill()
}

async function onSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-bench-'))
  try {
    await raiseLoad('SQLite', (rooms) => [join(folder, `${rooms}.sqlite`)])
    await measure('SQLite, overloaded', [join(folder, 'overloaded.sqlite')], 70)
    await measure('SQLite, a race', [join(folder, 'race.sqlite')], 10, 'race')
    for (const stored of [100, 1000]) {
      const database = join(folder, `stored-${stored}.sqlite`)
      await storeRooms(database, stored)
      await measure(`SQLite, ${stored} rooms stored`, [database], 10)
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

async function onPostgres() {
  const { address, remove } = await startPostgres()
  await raiseLoad('PostgreSQL, two instances', () => [address, address]).finally(remove)
}

const [only] = process.argv.slice(2)
build()
if (only !== 'postgres') await onSqlite()
if (only !== 'sqlite') await onPostgres()
console.log(`${markdownTable(rows)}\n\nNode ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}.`)
process.exit()
