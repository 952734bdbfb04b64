import { fileURLToPath } from 'node:url'
import { getRequestListener } from '@hono/node-server'
import type { HangmanServer } from 'hangman-server'
import type { Plugin, ViteDevServer } from 'vite'

const DATABASE = fileURLToPath(new URL('../../../hangman.sqlite', import.meta.url))

/** With `--host`, other machines can join a room, but cannot create one. */
const isLocal = ({ headers }: Request) => /^(::1|(::ffff:)?127\.0\.0\.1)$/.test(headers.get('x-forwarded-for') ?? '')

async function openRooms(vite: ViteDevServer): Promise<HangmanServer> {
  // Loaded through Vite, so that it runs from source.
  const { createHangmanServer } = (await vite.ssrLoadModule('hangman-server')) as typeof import('hangman-server')
  const rooms = await createHangmanServer({ database: process.env.HANGMAN_DATABASE ?? DATABASE, canCreate: isLocal })
  vite.httpServer?.once('close', () => void rooms.close())
  return rooms
}

/** A Vite plugin that serves the rooms at `/api/rooms` from the dev server. The database opens with the first request. */
export const liveRooms: Plugin = {
  name: 'hangman:live-rooms',
  configureServer(vite) {
    let rooms: Promise<HangmanServer> | undefined
    const listener = getRequestListener(
      async (request, { incoming }) => {
        request.headers.set('x-forwarded-for', incoming.socket.remoteAddress ?? '')
        return (await (rooms ??= openRooms(vite))).fetch(request)
      },
      { overrideGlobalObjects: false, errorHandler: (error) => vite.config.logger.error(String(error)) },
    )
    vite.middlewares.use('/api/rooms', (request, response) => void listener(request, response))
  },
}
