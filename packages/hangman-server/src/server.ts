import { HangmanError } from 'hangman-core'
import { normalizeCode } from 'hangman-core/internal'
import type { RoomSettings } from 'hangman-core/remote'
import { startBackground } from './background.js'
import { isPostgres } from './database/dialects.js'
import { openStore } from './database/store.js'
import { refusal } from './errors.js'
import { createFollowers } from './followers.js'
import { createAnswerer } from './http/answer.js'
import { createHandler } from './http/handler.js'
import { reportsOf } from './room/replies.js'
import { createRooms } from './rooms.js'
import { parseOptions, parseSettings } from './schemas.js'
import { hashOf, newKey } from './secrets.js'
import type { HangmanServer, ServerOptions } from './types.js'

const DAY_MS = 24 * 60 * 60 * 1000

function cannotOpen(database: string, cause: NodeJS.ErrnoException): never {
  // The address of a PostgreSQL database may hold its password.
  const [name, remedy] = isPostgres(database)
    ? ['the PostgreSQL database', 'Check its address, and that it is running.']
    : [database, 'Check that it is an SQLite file, in a folder that exists and can be written.']
  const reason = (cause.message || String(cause.code)).replace(/\.$/, '')
  throw new HangmanError('database-error', `Cannot open ${name}: ${reason}. ${remedy}`)
}

/**
 * Opens the database, and returns a server of rooms.
 *
 * @example
 * ```ts
 * const server = await createHangmanServer()
 * export const POST = server.fetch
 * ```
 * @throws A `HangmanError` if an option is wrong, or the database cannot be opened.
 */
export async function createHangmanServer(options: ServerOptions = {}): Promise<HangmanServer> {
  const { canCreate, playerOf } = options
  const { database, allowOrigins, keepDays, maxRooms } = parseOptions(options)
  const store = await openStore(database).catch((cause) => cannotOpen(database, cause))
  const followers = createFollowers()
  const rooms = createRooms(store, followers.notify)
  const stopBackground = startBackground(store, rooms, followers)

  async function createRoom(settings: RoomSettings) {
    const hostKey = newKey()
    const expiresAt = Date.now() + Math.round(keepDays * DAY_MS)
    const setup = { settings: parseSettings(settings), hostKeyHash: hashOf(hostKey), expiresAt }
    return { code: await rooms.create(setup, maxRooms), hostKey }
  }

  return {
    fetch: createHandler({
      allowOrigins,
      describe: async (request) => ({ canCreate: !canCreate || Boolean(await canCreate(request)), keepDays }),
      answer: createAnswerer({ rooms, followers, createRoom, canCreate, playerOf }),
    }),
    createRoom,
    getResults: async (code) => reportsOf((await rooms.update(normalizeCode(code), { type: 'tick' })).room),
    async close() {
      stopBackground()
      for (const { code } of followers.rooms()) followers.fail(code, refusal('server-busy'))
      await store.close()
    },
  }
}
