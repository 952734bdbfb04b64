// The two databases. Each driver is loaded only if it is used.
import { PostgresDialect, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely'
import { LIMITS } from '../limits.js'

export const DEFAULT_DATABASE = 'hangman.sqlite'

export const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//i.test(database)

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import('pg')
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: LIMITS.queuedMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  })
  // Without these listeners a lost connection ends the process. The query that it interrupts still rejects.
  pool.on('error', () => {})
  pool.on('connect', (client) => client.on('error', () => {}))
  return new PostgresDialect({ pool })
}

async function sqlite(path: string): Promise<Dialect> {
  const { default: Database } = await import('libsql')
  const file = new Database(path)
  // WAL with `synchronous = normal` survives a killed process. `secure_delete` overwrites the names in an erased room.
  const pragmas = [
    'busy_timeout = 2000',
    'journal_mode = wal',
    'synchronous = normal',
    'foreign_keys = on',
    'secure_delete = on',
  ]
  for (const pragma of pragmas) file.exec(`pragma ${pragma}`)

  // libsql frees a statement only when it is garbage-collected, so each is prepared once.
  const statements = new Map<string, SqliteStatement>()
  function prepare(text: string): SqliteStatement {
    let statement = statements.get(text)
    if (!statement) {
      // A plain `begin` fails without waiting if another process writes first.
      statement = file.prepare(text === 'begin' ? 'begin immediate' : text)
      statements.set(text, statement)
    }
    return statement
  }
  return new SqliteDialect({ database: { prepare, close: () => void file.close() } })
}

/** Connects to a `postgres://` address, or opens an SQLite file. */
export const openDialect = (database: string): Promise<Dialect> =>
  isPostgres(database) ? postgres(database) : sqlite(database)
