import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createRoom } from 'hangman-core/remote'
import { expect, test } from 'vitest'
import { expectNothingLost, killAndRestart, startCommand } from './crashes.js'
import { joinAs, post, sees, temporaryFile } from './rooms.js'

const settings = { words: ['cat'] }

test('no move is lost or counted twice, and no time is given back, when the server is killed', async () => {
  const database = temporaryFile()
  const server = await startCommand(['--database', database])
  const { url } = server
  const joinTimed = async (timeLimitMs) =>
    joinAs('Ana', { url, ...(await createRoom(url, { ...settings, timeLimitMs })) })
  const long = await joinTimed(600_000)
  let short

  await expectNothingLost([url], async () => {
    short = await joinTimed(1000)
    await server.kill()
    await sleep(1000)
    await killAndRestart(server, database)
  })
  await sees(short, { connected: true, status: 'lost', moves: [{ reason: 'timeout' }] })
  const leftBefore = long.getTimeLeft()
  long.guess('c')
  await sees(long, { pending: [], status: 'playing' })
  expect(long.getTimeLeft()).toBeLessThanOrEqual(Math.min(leftBefore + 500, 598_000))
})

test('it serves a site and nothing outside it, and does not believe a forwarded address', async () => {
  const database = temporaryFile()
  const site = dirname(temporaryFile())
  writeFileSync(join(site, 'index.html'), '<h1>School</h1>')
  const { url, port } = await startCommand(['--database', database, '--site', site])
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe('<h1>School</h1>')
  const outside = encodeURIComponent(`../${database.split('/').slice(-2).join('/')}`)
  expect((await fetch(`http://127.0.0.1:${port}/${outside}`)).status).toBe(404)

  let last
  for (let count = 0; count <= 100; count++) {
    last = await post(url, { type: 'host', code: 'BBBBBB', hostKey: '' }, { 'x-forwarded-for': `192.0.2.${count}` })
  }
  expect(last.status).toBe(429)
  await expect(startCommand(['--database', database, '--port', port])).rejects.toThrow('Choose another --port')
})

test('where others can reach it, creating a room needs the key or the flag', async () => {
  const key = 'a-long-key-for-teachers'
  const start = (flags, env) => startCommand(['--database', temporaryFile(), ...flags], env)
  const create = ({ url }, bearer) =>
    createRoom(url, settings, { headers: { authorization: `Bearer ${bearer}` } }).then(
      () => 'created',
      ({ code }) => code,
    )

  const closed = await start(['--host', '0.0.0.0'])
  expect(await create(closed, 'undefined')).toBe('create-forbidden')
  expect(closed.output()).toContain('HANGMAN_CREATE_KEY')
  const keyed = await start(['--behind-proxy'], { HANGMAN_CREATE_KEY: key })
  expect([await create(keyed, 'wrong'), await create(keyed, key)]).toEqual(['create-forbidden', 'created'])
  expect(await create(await start(['--behind-proxy', '--anyone-can-create']))).toBe('created')
})

test('the database may not be inside the site, where anyone could download it', async () => {
  const database = temporaryFile()
  writeFileSync(join(dirname(database), 'index.html'), '')
  await expect(startCommand(['--database', database, '--site', dirname(database)])).rejects.toThrow('outside the site')
})
