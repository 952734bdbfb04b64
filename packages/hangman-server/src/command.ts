#!/usr/bin/env node
// The `hangman-server` command: the rooms at /api/rooms, and a site's files around them.
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { join, resolve, sep } from 'node:path'
import { parseArgs } from 'node:util'
import { setFlagsFromString } from 'node:v8'
import { serve, type HttpBindings } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { compress } from 'hono/compress'
import { DEFAULT_DATABASE, isPostgres } from './database/dialects.js'
import { hashOf } from './secrets.js'
import { createHangmanServer } from './server.js'

const SHORTEST_KEY = 16

const HELP = `Usage: hangman-server [options]

Serves live rooms at /api/rooms.

  --port N              The port. Default: 3000.
  --host ADDRESS        The address to listen on. Default: 127.0.0.1, which is this machine only.
  --database FILE|URL   An SQLite file, or a postgres:// address. Default: ${DEFAULT_DATABASE}.
  --site FOLDER         Also serve the files in this folder.
  --keep-days N         Erase a room after this many days. Default: 30.
  --allow-origin URL    Another site that may call the server. Can be repeated.
  --behind-proxy        Read a visitor's address from X-Forwarded-For.
  --anyone-can-create   Let every visitor create rooms.

If other machines can reach the server, creating a room needs --anyone-can-create or a key. Put the key, of
${SHORTEST_KEY} characters or more, in the environment variable HANGMAN_CREATE_KEY.`

function readFlags() {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '3000' },
      host: { type: 'string', default: '127.0.0.1' },
      database: { type: 'string', default: DEFAULT_DATABASE },
      site: { type: 'string' },
      'keep-days': { type: 'string', default: '30' },
      'allow-origin': { type: 'string', multiple: true },
      'behind-proxy': { type: 'boolean' },
      'anyone-can-create': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  })
  const { port, site, database } = values
  const key = process.env.HANGMAN_CREATE_KEY
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error(`--port is "${port}". Use a number up to 65535.`)
  if (site !== undefined && !existsSync(join(site, 'index.html'))) {
    throw new Error(`There is no index.html in ${site}. Give --site the folder of a built site.`)
  }
  if (site !== undefined && !isPostgres(database) && resolve(database).startsWith(resolve(site) + sep)) {
    throw new Error(`Anyone could download ${database}. Give --database a file outside the site's folder.`)
  }
  if (key && !new RegExp(`^[!-~]{${SHORTEST_KEY},}$`).test(key)) {
    throw new Error(`HANGMAN_CREATE_KEY needs ${SHORTEST_KEY} or more ASCII characters, with no spaces.`)
  }
  return { ...values, key }
}

async function main(): Promise<void> {
  const { port, host, database, site, key, help, ...flags } = readFlags()
  if (help) return console.log(HELP)
  // On a large machine, V8 lets the heap grow to four times the live data before it collects the garbage.
  setFlagsFromString('--heap-growing-percent=60')

  const isLocal = ['127.0.0.1', '::1', 'localhost'].includes(host) && !flags['behind-proxy']
  const isOpen = flags['anyone-can-create'] || (isLocal && !key)
  // Hashes are compared, so that the time of the comparison tells nothing about the key.
  const hasKey = ({ headers }: Request) =>
    Boolean(key) && hashOf(headers.get('authorization') ?? '') === hashOf(`Bearer ${key}`)
  const rooms = await createHangmanServer({
    database,
    keepDays: Number(flags['keep-days']),
    allowOrigins: flags['allow-origin'],
    canCreate: (request) => isOpen || hasKey(request),
  })

  const app = new Hono<{ Bindings: HttpBindings }>()
  app.all('/api/rooms/*', ({ req, env }) => {
    // Without a proxy, this header would be whatever the visitor says.
    if (!flags['behind-proxy']) req.raw.headers.set('x-forwarded-for', env.incoming.socket.remoteAddress ?? '')
    return rooms.fetch(req.raw)
  })
  if (site !== undefined) app.get('*', compress(), serveStatic({ root: site }))

  const listener = serve({ fetch: app.fetch, port: Number(port), hostname: host })
  await once(listener, 'listening')
  const origin = `http://${host.includes(':') ? `[${host}]` : host}:${(listener.address() as AddressInfo).port}`
  console.log(`Rooms: ${origin}/api/rooms`)
  if (site !== undefined) console.log(`Site: ${origin}/`)
  if (!isOpen && !key) console.log('No one can create a room. Set HANGMAN_CREATE_KEY, or pass --anyone-can-create.')

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      listener.close()
      void rooms.close().finally(() => process.exit())
    })
  }
}

main().catch((error: NodeJS.ErrnoException) => {
  const remedy = error.code === 'EADDRINUSE' ? 'Choose another --port.' : 'See hangman-server --help.'
  console.error(`hangman-server: ${error.message}\n${remedy}`)
  process.exit(1)
})
