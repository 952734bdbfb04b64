// Stores each room as numbered records under one version. It knows nothing about the game.
import { setImmediate } from 'node:timers/promises'
import { Kysely, sql, type RawBuilder } from 'kysely'
import { isPostgres, openDialect } from './dialects.js'
import { migrate, type Tables } from './schema.js'

/** One part of a room. */
export interface RoomRecord {
  number: number
  json: string
}

export type Store = Awaited<ReturnType<typeof openStore>>

/** Opens the database, and brings its schema up to date. */
export async function openStore(address: string) {
  const database = new Kysely<Tables>({ dialect: await openDialect(address) })

  async function inTransaction<Value>(work: (transaction: Kysely<Tables>) => Promise<Value>): Promise<Value> {
    // SQLite is synchronous. In a task of its own, a transaction cannot block another one of the same process.
    await setImmediate()
    return database.transaction().execute(work)
  }

  async function putRecords(transaction: Kysely<Tables>, code: string, version: number, records: RoomRecord[]) {
    for (const { number, json } of records) {
      await sql`insert into hangman_records (code, number, version, json) values (${code}, ${number}, ${version}, ${json})
        on conflict (code, number) do update set version = excluded.version, json = excluded.json`.execute(transaction)
    }
  }

  async function eraseWhere(condition: RawBuilder<unknown>): Promise<void> {
    const statement = sql`delete from hangman_rooms where ${condition}`
    const { numAffectedRows } = await inTransaction((transaction) => statement.execute(transaction))
    // SQLite's log would otherwise keep the deleted names for a while.
    if (numAffectedRows && !isPostgres(address)) await sql`pragma wal_checkpoint(truncate)`.execute(database)
  }

  try {
    await inTransaction(async (transaction) => {
      if (isPostgres(address)) await sql`select pg_advisory_xact_lock(hashtext('hangman_schema'))`.execute(transaction)
      await migrate(transaction)
    })
  } catch (error) {
    await database.destroy()
    throw error
  }

  return {
    /** Stores a new room as version 1. It returns false if the code is taken. */
    create: (code: string, expiresAt: number, records: RoomRecord[]): Promise<boolean> =>
      inTransaction(async (transaction) => {
        const { numAffectedRows } = await sql`insert into hangman_rooms (code, version, expires_at)
          values (${code}, 1, ${expiresAt}) on conflict do nothing`.execute(transaction)
        if (numAffectedRows) await putRecords(transaction, code, 1, records)
        return Boolean(numAffectedRows)
      }),

    /** A room's version, and its records that changed after another version. It is one query, so they agree. */
    async read(code: string, after: number, now: number) {
      const { rows } = await sql<RoomRecord & { latest: number; version: number }>`
        select rooms.version as latest, records.number, records.version, records.json from hangman_rooms rooms
        left join hangman_records records on records.code = rooms.code and rooms.version > ${after} and records.version > ${after}
        where rooms.code = ${code} and rooms.expires_at > ${now}`.execute(database)
      return rows[0] && { version: rows[0].latest, records: rows.filter(({ json }) => json !== null) }
    },

    /** Stores the next version of a room. It returns false, and stores nothing, if it has changed or is gone. */
    write: (code: string, version: number, records: RoomRecord[], now: number): Promise<boolean> =>
      inTransaction(async (transaction) => {
        const { numAffectedRows } = await sql`update hangman_rooms set version = ${version}
          where code = ${code} and version = ${version - 1} and expires_at > ${now}`.execute(transaction)
        if (numAffectedRows) await putRecords(transaction, code, version, records)
        return Boolean(numAffectedRows)
      }),

    /** The versions of those of the rooms that still exist. */
    async versionsOf(codes: string[], now: number): Promise<Map<string, number>> {
      const isAsked = isPostgres(address)
        ? sql`code = any(${codes})`
        : sql`code in (select value from json_each(${JSON.stringify(codes)}))`
      const { rows } = await sql<Tables['hangman_rooms']>`
        select code, version from hangman_rooms where ${isAsked} and expires_at > ${now}`.execute(database)
      return new Map(rows.map(({ code, version }) => [code, version]))
    },

    async count(now: number): Promise<number> {
      const { rows } = await sql<{ count: number | string }>`
        select count(*) as count from hangman_rooms where expires_at > ${now}`.execute(database)
      return Number(rows[0]!.count)
    },

    erase: (code: string) => eraseWhere(sql`code = ${code}`),
    eraseExpired: (now: number) => eraseWhere(sql`expires_at <= ${now}`),
    close: () => database.destroy(),
  }
}
