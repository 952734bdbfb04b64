// Several instances on one real PostgreSQL. `npm run test:server` runs these.
import { setTimeout as sleep } from 'node:timers/promises'
import { createRoom, hostRoom } from 'hangman-core/remote'
import { createHangmanServer } from 'hangman-server'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startPostgres } from '../../../scripts/postgres.js'
import { expectNothingLost, killAndRestart, startCommand } from './crashes.js'
import { hostOf, joinAs, post, sees, startServer, type } from './rooms.js'

let postgres
beforeAll(async () => void (postgres = await startPostgres()))
afterAll(() => postgres?.remove())

const twice = (start) => Promise.all([start(), start()])
const startTwo = () => twice(() => startCommand(['--database', postgres.address]))

test('two instances start at once on an empty database, and serve one race', async () => {
  const [a, b] = await startTwo()
  const room = await createRoom(a.url, { mode: 'race', words: [{ word: 'cat', hint: 'nul \0 and 🐈' }] })
  const [ana, ben] = [await joinAs('Ana', { ...room, url: a.url }), await joinAs('Ben', { ...room, url: b.url })]
  const host = await hostOf({ ...room, url: b.url })
  await host.next()
  await sees(ana, { canMove: true, hint: 'nul \0 and 🐈' })
  ana.surrender()
  await type(ben, 'cat')
  await sees(ana, { answer: { word: 'cat' }, finished: true })

  await host.erase()
  await sees(ana, { error: { code: 'room-not-found' } })
})

test('thirty players move at once, and each request goes to the other instance', async () => {
  const [a, b] = await twice(() => startServer({ database: postgres.address }))
  let count = 0
  a.network.handle = (request) => (count++ % 2 ? a : b).server.fetch(request)
  const room = await a.open({ words: ['elephant'] })
  const players = await Promise.all(Array.from({ length: 30 }, () => joinAs('Max', room)))
  await Promise.all(players.map((player) => type(player, 'exlphant')))

  const results = await b.server.getResults(room.code)
  expect(results.map(({ points, lives }) => [points, lives])).toEqual(players.map(() => [1, 5]))
  expect(new Set(results.map(({ name }) => name)).size).toBe(30)
  await Promise.all([a, b].map(({ url }) => hostRoom({ ...room, url }).end()))
})

test('no move is lost or counted twice when an instance is killed', async () => {
  const [a, b] = await startTwo()
  await expectNothingLost([a.url, b.url], () => killAndRestart(a, postgres.address))
})

test('no move is lost or counted twice when the database crashes, and the instances say so meanwhile', async () => {
  const [a, b] = await startTwo()
  await expectNothingLost([a.url, b.url], async () => {
    for (let crashes = 0; crashes < 2; crashes++) {
      await postgres.crash()
      const answer = await post(a.url, { type: 'host', code: 'BBBBBB', hostKey: '' })
      expect(answer).toMatchObject({ status: 503, error: { code: 'server-busy' } })
      await postgres.start()
      await sleep(3000)
    }
  })
})

test('a room expires', async () => {
  const { server } = await startServer({ database: postgres.address, keepDays: 0.1 / 86_400 })
  const { code } = await server.createRoom({ words: ['cat'] })
  await sleep(150)
  await expect(server.getResults(code)).rejects.toMatchObject({ code: 'room-not-found' })
})

test('a wrong address is named without its password', async () => {
  const database = postgres.address.replace('hangman@', 'hangman:s3cret@').replace(/postgres$/, 'missing')
  const { message } = await createHangmanServer({ database }).catch((error) => error)
  expect(message).toContain('database "missing" does not exist')
  expect(message).not.toContain('s3cret')
})
