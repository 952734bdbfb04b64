import { createRoom, joinRoom } from 'hangman-core/remote'
import { expect, onTestFinished, test } from 'vitest'
import { hostOf, joinAs, memoryStorage, sees, startServer, type } from './rooms.js'

const badGateway = () => new Response('<h1>Bad Gateway</h1>', { status: 502 })

/** The server carries out the next request of this type, but its reply is lost. */
function dropNextReply({ network, server }, type) {
  let isDropped = false
  network.handle = async (request) => {
    const isIt = !isDropped && (await request.clone().json()).type === type
    const response = await server.fetch(request)
    isDropped ||= isIt
    return isIt ? badGateway() : response
  }
}

test('a join whose reply is lost adds one player', async () => {
  const setup = await startServer()
  const room = await setup.open({ words: ['cat'] })
  dropNextReply(setup, 'join')
  await joinAs('Ana', room)
  expect(await setup.server.getResults(room.code)).toMatchObject([{ name: 'Ana' }])
})

test('moves whose reply is lost count once', async () => {
  const setup = await startServer()
  const ana = await joinAs('Ana', await setup.open({ words: ['ox', 'cat', 'dog'] }))
  ana.stop()
  ana.surrender()
  ana.newWord()
  ana.surrender()
  ana.newWord()
  dropNextReply(setup, 'move')
  ana.start()
  await sees(ana, { pending: [], connected: true, round: 3, status: 'playing', losses: 2 })
})

test.each([
  ['a proxy that cannot reach the server', badGateway],
  ['the login page of a Wi-Fi network', () => new Response('<h1>Welcome</h1>')],
])('behind %s, moves wait in order', async (_, answer) => {
  const { open, network, server } = await startServer()
  const ana = await joinAs('Ana', await open({ words: ['cat'] }))
  network.handle = answer
  for (const letter of 'zyc') ana.guess(letter)
  await sees(ana, { connected: false, error: undefined, moves: [], pending: [{}, {}, {}] })

  network.handle = server.fetch
  await sees(ana, { connected: true, pending: [], moves: [{ letter: 'z' }, { letter: 'y' }, { letter: 'c' }] })
})

test('more moves than fit in one request all arrive', async () => {
  const ana = await joinAs('Ana', await (await startServer()).open({ words: ['z'], maxWrong: 30 }))
  expect(await type(ana, 'abcdefghijklmnopqrstuvwxyz')).toMatchObject({ status: 'won', wrong: 25 })
})

test('a second tab of the same player follows the first', async () => {
  const room = await (await startServer()).open({ words: ['cat'] })
  const storage = memoryStorage()
  const [first, second] = [await joinAs('Ana', room, { storage }), await joinAs('Ana', room, { storage })]
  await type(first, 'c')
  await sees(second, { moves: [{ letter: 'c' }] })
})

test("a host's action that fails rejects, and can be repeated", async () => {
  const setup = await startServer()
  const host = await hostOf(await setup.open({ mode: 'race', words: ['cat', 'dog'] }))
  setup.network.handle = badGateway
  await expect(host.next()).rejects.toMatchObject({ code: 'server-unreachable' })
  setup.network.handle = setup.server.fetch
  await host.next()
  expect(host.getSnapshot().round).toBe(1)
})

test('an address that is not the server is named', async () => {
  const { url, network } = await startServer()
  network.handle = () => new Response('Not found', { status: 404 })
  const error = { code: 'server-bad-reply', message: expect.stringContaining(`${url} answered with status 404`) }
  await expect(createRoom(url, { words: ['cat'] })).rejects.toMatchObject(error)
  const game = joinRoom({ url, code: 'BBBBBB', name: 'Ana', storage: memoryStorage() })
  onTestFinished(game.stop)
  game.start()
  await sees(game, { error, loading: false })
})
