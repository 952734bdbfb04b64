import { readFileSync } from 'node:fs'
import { createRoom, hostRoom } from 'hangman-core/remote'
import { createHangmanServer } from 'hangman-server'
import { expect, test } from 'vitest'
import { joinAs, memoryStorage, patternOf, post, sees, startServer, temporaryFile, type } from './rooms.js'

const token = (number) => `${number}`.padStart(32, '0')
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

test.each([
  [{ words: [] }, 'invalid-request', /words: Use at least one word/],
  [{ words: times(501, () => 'cat') }, 'invalid-request', /words: Use at most 500/],
  [{ words: ['cat', { word: 'dog', hint: 5 }] }, 'invalid-request', /words\.1/],
  [{ words: ['cat', 'кот'] }, 'unplayable-letter', /"кот"/],
  [{ words: ['cat'], mode: 'duel' }, 'invalid-request', /mode: .*"race"/],
  [{ words: ['cat'], rounds: 0 }, 'invalid-option', /rounds is 0/],
  [{ words: ['cat'], rounds: 501 }, 'invalid-request', /rounds/],
  [{ words: ['cat'], maxWrong: 100 }, 'invalid-max-wrong', /1 to 99/],
  [{ words: ['cat'], timeLimitMs: -1 }, 'invalid-option', /timeLimitMs/],
  [{ words: ['cat'], alphabet: { lang: 'en', letters: ['A'] } }, 'invalid-alphabet', /alphabet/],
  [{ words: [{ word: 'cat', hint: 'x'.repeat(600_000) }] }, 'request-too-large', /512 kB/],
])('bad settings are refused with their cause, from a page and on the server (%#)', async (settings, code, message) => {
  const { url, server } = await startServer()
  const error = { code, message: expect.stringMatching(message) }
  await expect(createRoom(url, settings)).rejects.toMatchObject(error)
  await expect(server.createRoom(settings)).rejects.toMatchObject(error)
})

test('a request of the wrong shape is refused, and changes nothing', async () => {
  const { url, open, server } = await startServer()
  const { code } = await open({ words: ['cat'] })
  const player = { code, token: token(1) }
  await post(url, { ...player, type: 'join', name: 'Ana' })
  const before = await server.getResults(code)

  const move = (each) => ({ ...player, type: 'move', moves: [{ id: 'a', ...each }] })
  const joining = (name) => ({ code, token: token(2), type: 'join', name })
  const bodies = [
    '',
    '{',
    'null',
    '[]',
    '['.repeat(100_000),
    { protocol: 2 },
    { type: 'constructor' },
    { ...player, type: 'end' },
  ]
  bodies.push(move({ type: 'reveal' }), move({ type: 'guess', letter: 5 }), { ...joining('Ben'), token: 'short' })
  bodies.push(joining(''), joining(' \u200b '), joining('x'.repeat(41)))
  for (const body of bodies)
    expect(await post(url, body)).toMatchObject({ status: 400, error: { code: 'invalid-request' } })
  expect((await post(url, move({ type: 'surrender' }), { 'content-type': 'text/plain' })).status).toBe(400)
  expect((await post(url, { ...player, code: '\0\ud800', type: 'follow' })).status).toBe(404)
  expect(await server.getResults(code)).toEqual(before)
})

test('a player cannot choose the next word', async () => {
  const { url, open } = await startServer()
  const player = { code: (await open({ words: ['cat', 'horse'] })).code, token: token(1) }
  await post(url, { ...player, type: 'join', name: 'Ana' })
  const moves = [
    { id: 'a', type: 'surrender' },
    { id: 'b', type: 'newWord', word: 'a' },
  ]
  expect((await post(url, { ...player, type: 'move', moves })).view.slots).toHaveLength(5)
})

test('a body with no declared length is cut off at the limit', async () => {
  const { server } = await startServer()
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536)) })
  const init = { method: 'POST', body, duplex: 'half', headers: { 'content-type': 'application/json' } }
  expect((await server.fetch(new Request('http://127.0.0.1/', init))).status).toBe(413)
})

test('only the host key hosts, and the database holds no key and no token', async () => {
  const { open, database } = await startServer()
  const [room, other] = [await open({ words: ['cat'] }), await open({ words: ['dog'] })]
  const storage = memoryStorage()
  await joinAs('Anastasia', room, { storage })
  const secret = JSON.parse([...storage.items.values()][0]).token
  for (const hostKey of ['', secret, other.hostKey]) {
    const { next, remove, setLocked, end, erase } = hostRoom({ ...room, hostKey })
    for (const act of [next, () => remove('1'), () => setLocked(true), end, erase]) {
      await expect(act()).rejects.toMatchObject({ code: 'wrong-host-key' })
    }
  }

  const stored = readFileSync(database, 'latin1') + readFileSync(`${database}-wal`, 'latin1')
  expect(['Anastasia', secret, room.hostKey].map((text) => stored.includes(text))).toEqual([true, false, false])
})

test('guessing codes is limited, while those who have joined play on', async () => {
  const { url, open } = await startServer()
  const room = await open({ words: ['cat'] })
  const storage = memoryStorage()
  const ana = await joinAs('Ana', room, { storage })
  const guess = (code, headers) => post(url, { type: 'join', code, token: token(1), name: 'Eve' }, headers)
  const statuses = []
  for (let count = 0; count < 102; count++) statuses.push((await guess('BBBBBB')).status)
  expect(statuses).toEqual([...times(100, () => 404), 429, 429])

  // A right code must now look like a wrong one, in every kind of request.
  expect((await guess(room.code)).status).toBe(429)
  expect((await post(url, { type: 'follow', code: room.code, token: token(1) })).status).toBe(429)
  expect((await post(url, { type: 'host', code: room.code, hostKey: '' })).status).toBe(429)
  expect((await guess(room.code, { 'x-forwarded-for': '192.0.2.7' })).status).toBe(200)
  await type(ana, 'c')
  await sees(await joinAs('Ana', room, { storage }), { moves: [{ letter: 'c' }] })
  await hostRoom(room).end()
})

test('a guesser who claims a new address each time is stopped too', async () => {
  const { server } = await startServer()
  const body = JSON.stringify({ protocol: 1, type: 'follow', code: 'BBBBBB', token: token(1) })
  const statuses = []
  for (let count = 0; count <= 1000; count++) {
    const headers = { 'content-type': 'application/json', 'x-forwarded-for': `address-${count}` }
    statuses.push((await server.fetch(new Request('http://127.0.0.1/', { method: 'POST', body, headers }))).status)
  }
  expect(statuses.slice(-2)).toEqual([404, 429])
})

test('a whole school joins from one address, until the room is full', async () => {
  const { url, open } = await startServer()
  const room = await open({ words: ['cat'] })
  const join = (number) => post(url, { type: 'join', code: room.code, token: token(number), name: `Pupil ${number}` })
  for (let number = 1; number <= 200; number++) expect((await join(number)).status).toBe(200)
  expect((await join(201)).error.code).toBe('room-full')
  await hostRoom(room).remove('1')
  expect((await join(201)).status).toBe(200)
})

test('an overloaded server says so', async () => {
  const { open, server } = await startServer()
  const { code } = await open({ words: ['cat'] })
  const answers = await Promise.all(times(600, () => server.getResults(code).catch((error) => error.code)))
  expect(answers.slice(500)).toEqual(times(100, () => 'server-busy'))
  expect(await server.getResults(code)).toEqual([])
})

test('a server with no CPU to spare refuses players, who retry and lose no move', async () => {
  let workMs = 0
  function playerOf() {
    for (const end = performance.now() + workMs; performance.now() < end;);
    return { id: 'ana', name: 'Ana' }
  }
  const { url, open } = await startServer({ playerOf })
  const room = await open({ words: ['cat'] })
  const ana = await joinAs('Ana', room)

  workMs = 20
  const refusals = []
  async function keepBusy() {
    while (workMs > 0) {
      const reply = await post(url, { type: 'join', code: room.code, token: token(1) })
      if (reply.error) refusals.push(reply)
    }
  }
  const load = times(10, keepBusy)
  await expect
    .poll(() => refusals[0], { timeout: 20_000 })
    .toMatchObject({ status: 503, error: { code: 'server-busy' } })
  const typed = type(ana, 'xca')
  await post(url, { type: 'join', code: room.code, token: token(1) })
  workMs = 0
  await Promise.all(load)
  expect(await typed).toMatchObject({ lives: 5, error: undefined })
  expect(patternOf(ana.getSnapshot())).toBe('ca_')
})

test('canCreate and maxRooms decide who may create a room', async () => {
  const canCreate = async ({ headers }) => headers.get('role') === 'teacher'
  const { url } = await startServer({ canCreate, maxRooms: 1 })
  const init = { headers: { role: 'teacher' } }
  expect(await (await fetch(url)).json()).toEqual({ protocol: 1, canCreate: false, keepDays: 30 })
  await expect(createRoom(url, { words: ['cat'] })).rejects.toMatchObject({ code: 'create-forbidden' })
  await createRoom(url, { words: ['cat'] }, init)
  await expect(createRoom(url, { words: ['cat'] }, init)).rejects.toMatchObject({ code: 'too-many-rooms' })
})

test('only the sites in allowOrigins may call it, and they can read its errors', async () => {
  const allowed = async (url, origin) => {
    const preflight = await fetch(url, {
      method: 'OPTIONS',
      headers: { origin, 'access-control-request-method': 'POST' },
    })
    return [preflight, await post(url, '{', { origin })].map(({ headers }) =>
      headers.get('access-control-allow-origin'),
    )
  }
  const school = 'https://school.example'
  const { url } = await startServer({ allowOrigins: [`${school}/`] })
  expect(await allowed(url, school)).toEqual([school, school])
  expect(await allowed(url, 'https://other.example')).toEqual([null, null])
  expect(await allowed((await startServer()).url, school)).toEqual([null, null])
})

test.each([
  [{ database: 'mysql://127.0.0.1/rooms' }, /postgres:\/\/ address/],
  [{ allowOrigins: ['*'] }, /whole origin/],
  [{ keepDays: 0 }, /keepDays/],
])('a wrong option is named (%#)', async (options, message) => {
  await expect(createHangmanServer(options)).rejects.toThrow(message)
})

test('a database that cannot be opened is named', async () => {
  const database = `${temporaryFile()}/no/such/folder`
  await expect(createHangmanServer({ database })).rejects.toThrow(/Cannot open .*folder that exists/)
})
