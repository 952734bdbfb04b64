import { readFileSync } from 'node:fs'
import { hostRoom } from 'hangman-core/remote'
import { createHangmanServer } from 'hangman-server'
import { expect, test } from 'vitest'
import { hostOf, joinAs, memoryStorage, sees, startServer, temporaryFile, type } from './rooms.js'

const errorOf = (client) => client.getSnapshot().error?.code

test('two pupils called Max can be told apart, and a name stays the text that was typed', async () => {
  const room = await (await startServer()).open({ words: ['cat'] })
  for (const name of ['Max', ' max ', '<b>"\'; drop table--', 'A\0B\u202e\nC', '李 👩‍🏫']) await joinAs(name, room)
  const names = (await hostOf(room)).getSnapshot().players.map(({ name }) => name)
  expect(names).toEqual(['Max', 'max (2)', '<b>"\'; drop table--', 'A B C', '李 👩‍🏫'])
})

test('on one device, the same name returns to its game, and another name is another player', async () => {
  const room = await (await startServer()).open({ words: ['cat'] })
  const storage = memoryStorage()
  await type(await joinAs('Ana', room, { storage }), 'cx')
  expect((await joinAs('ana', room, { storage })).getSnapshot()).toMatchObject({ playerId: '1', lives: 5 })
  expect((await joinAs('Ben', room, { storage })).getSnapshot()).toMatchObject({ playerId: '2', lives: 6 })
})

test('a player whose storage is blocked can play, and is told that a reload would not return', async () => {
  const room = await (await startServer()).open({ words: ['cat'] })
  const blocked = () => {
    throw new Error('blocked')
  }
  const ana = await joinAs('Ana', room, { storage: { getItem: blocked, setItem: blocked } })
  expect(await type(ana, 'cat')).toMatchObject({ status: 'won', saved: false })
})

test('a removed player can come back to the same game, unless the room is locked', async () => {
  const room = await (await startServer()).open({ words: ['cat'] })
  const storage = memoryStorage()
  const [host, ana] = [await hostOf(room), await joinAs('Ana', room)]
  await joinAs('Ben', room, { storage })
  await type(ana, 'x')
  await host.remove('1')
  await sees(ana, { error: { code: 'not-in-room' }, canMove: false })
  expect(host.getSnapshot().players).toMatchObject([{ name: 'Ben' }])

  await host.setLocked(true)
  ana.retry()
  await sees(ana, { error: { code: 'room-locked' } })
  expect(errorOf(await joinAs('Eva', room))).toBe('room-locked')
  expect(errorOf(await joinAs('Ben', room, { storage }))).toBeUndefined()

  await host.setLocked(false)
  ana.retry()
  await sees(ana, { error: undefined, lives: 5, canMove: true })
})

test('an ended room keeps its results, and takes no move and no player', async () => {
  const room = await (await startServer()).open({ words: ['cat', 'dog'] })
  const ana = await joinAs('Ana', room)
  await hostRoom(room).end()
  await sees(ana, { finished: true, status: 'lost' })
  ana.newWord()
  await sees(ana, { pending: [], round: 1 })
  expect(errorOf(await joinAs('Ben', room))).toBe('room-ended')
  expect((await hostOf(room)).getSnapshot()).toMatchObject({ finished: true, players: [{ results: [{}] }] })
})

test('an erased room is gone for everyone', async () => {
  const { open, server } = await startServer()
  const room = await open({ words: ['cat'] })
  const [host, ana] = [await hostOf(room), await joinAs('Ana', room)]
  await host.erase()
  for (const client of [host, ana]) await sees(client, { error: { code: 'room-not-found' } })
  await expect(server.getResults(room.code)).rejects.toMatchObject({ code: 'room-not-found' })
})

test('a room expires after 30 days, or after keepDays, and is then deleted from the file', async () => {
  const lasting = await hostOf(await (await startServer()).open({ words: ['cat'] }))
  expect((lasting.getSnapshot().expiresAt - Date.now()) / 86_400_000).toBeCloseTo(30, 2)

  const database = temporaryFile()
  const first = await createHangmanServer({ database, keepDays: 0.1 / 86_400 })
  const { code } = await first.createRoom({ words: ['marmoset'] })
  await expect
    .poll(() => first.getResults(code).catch((error) => error.code), { timeout: 20_000 })
    .toBe('room-not-found')
  await first.close()
  const stored = () =>
    ['', '-wal'].map((suffix) => readFileSync(database + suffix, { encoding: 'latin1', flag: 'a+' })).join()
  expect(stored()).toContain('marmoset')

  await startServer({ database })
  await expect.poll(() => stored().includes('marmoset'), { timeout: 20_000 }).toBe(false)
})

test("with the host app's login, a player is the same on every device, and the others do not see the id", async () => {
  const playerOf = ({ headers }) => (headers.has('user') ? { id: headers.get('user'), name: 'From Login' } : undefined)
  const { open, server, network } = await startServer({ playerOf })
  const room = await open({ words: ['cat'] })
  const init = { headers: { user: 'ana@school.example' } }
  await type(await joinAs('Typed', room, { init }), 'x')
  expect((await joinAs(undefined, room, { init })).getSnapshot().lives).toBe(5)
  expect(errorOf(await joinAs('Ana', room))).toBe('login-required')

  expect(await server.getResults(room.code)).toMatchObject([{ id: 'ana@school.example', name: 'From Login' }])
  expect(network.replies.join()).not.toContain('school.example')
  await hostRoom(room).remove('ana@school.example')
  expect(await server.getResults(room.code)).toEqual([])
})
