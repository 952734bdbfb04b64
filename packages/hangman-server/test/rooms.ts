// A real server on a real port, and the real client.
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { serve } from '@hono/node-server'
import { hostRoom, joinRoom } from 'hangman-core/remote'
import { createHangmanServer } from 'hangman-server'
import { expect, onTestFinished } from 'vitest'

export function temporaryFile() {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-rooms-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, 'rooms.sqlite')
}

export function memoryStorage() {
  const items = new Map()
  return { items, getItem: (key) => items.get(key) ?? null, setItem: (key, text) => void items.set(key, text) }
}

/** Waits until the snapshot of a player or a host has these fields, and returns it. */
export async function sees(client, fields) {
  await expect.poll(client.getSnapshot, { timeout: 20_000, interval: 10 }).toMatchObject(fields)
  return client.getSnapshot()
}

/** Guesses each letter, and waits for the server. */
export function type(player, letters) {
  for (const letter of letters) player.guess(letter)
  return sees(player, { pending: [] })
}

export const patternOf = ({ slots }) => slots.map((slot) => slot.char ?? '_').join('')

async function started(client) {
  client.start()
  onTestFinished(client.stop)
  await sees(client, { loading: false })
  return client
}

export const joinAs = (name, { url, code }, options = {}) =>
  started(joinRoom({ url, code, name, storage: memoryStorage(), ...options }))

export const hostOf = (room) => started(hostRoom(room))

/** `network.handle` stands between the clients and the server, and `network.replies` has all that players were sent. */
export async function startServer(options = {}) {
  const database = options.database ?? temporaryFile()
  const server = await createHangmanServer({ ...options, database })
  const network = { replies: [], handle: (request) => server.fetch(request) }
  async function fetch(request) {
    const isPlayer = (await request.clone().text()).includes('"token"')
    const response = await network.handle(request)
    if (isPlayer) network.replies.push(await response.clone().text())
    return response
  }
  const listener = serve({ fetch, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false })
  await once(listener, 'listening')
  onTestFinished(async () => {
    listener.close()
    await server.close()
    listener.closeAllConnections()
  })
  const url = `http://127.0.0.1:${listener.address().port}/any/path`
  const open = async (settings) => ({ url, ...(await server.createRoom({ shuffle: false, ...settings })) })
  return { server, url, database, network, open }
}

/** Sends a request as a client that is not ours would. */
export async function post(url, body, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify({ protocol: 1, ...body }),
  })
  return { status: response.status, headers: response.headers, ...(await response.json()) }
}
