import { sql, type Kysely } from 'kysely'

/** The tables. Their names have a prefix, so that they can live in the host app's own database. */
export interface Tables {
  hangman_schema: { version: number }
  /** `version` counts the changes to the room. */
  hangman_rooms: { code: string; version: number; expires_at: number }
  /** `version` is that of the room when the record last changed. */
  hangman_records: { code: string; number: number; version: number; json: string }
}

/** The first one makes version 1 of the schema, and so on. Never edit one that was released: add another. */
const MIGRATIONS = [
  [
    sql`create table hangman_rooms (code text primary key, version integer not null, expires_at bigint not null)`,
    sql`create index hangman_rooms_expiry on hangman_rooms (expires_at)`,
    sql`create table hangman_records (
      code text not null references hangman_rooms on delete cascade,
      number integer not null,
      version integer not null,
      json text not null,
      primary key (code, number)
    )`,
  ],
]

/** Brings the schema up to date. Call it in a transaction that no other instance can run at the same time. */
export async function migrate(database: Kysely<Tables>): Promise<void> {
  await sql`create table if not exists hangman_schema (version integer not null)`.execute(database)
  const { version } = (await database.selectFrom('hangman_schema').select('version').executeTakeFirst()) ?? {}
  if (version === MIGRATIONS.length) return
  if (version !== undefined && version > MIGRATIONS.length) {
    throw new Error(`Its schema has version ${version}, which a newer hangman-server wrote. Upgrade this one.`)
  }
  for (const statement of MIGRATIONS.slice(version).flat()) await statement.execute(database)
  await database.deleteFrom('hangman_schema').execute()
  await database.insertInto('hangman_schema').values({ version: MIGRATIONS.length }).execute()
}
