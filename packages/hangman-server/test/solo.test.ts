import { spanish } from 'hangman-core/alphabets'
import { createRoom } from 'hangman-core/remote'
import { expect, test } from 'vitest'
import { hostOf, joinAs, memoryStorage, patternOf, sees, startServer, type } from './rooms.js'

test('each player plays the lesson at their own pace, and the host gets the results', async () => {
  const { server, url } = await startServer()
  const words = [{ word: 'niño', hint: 'child', id: 7 }, 'sol']
  const room = { url, ...(await createRoom(url, { words, alphabet: spanish, shuffle: false, title: 'Week 3' })) }
  const host = await hostOf(room)
  const ana = await joinAs('Ana', { url, code: ` ${room.code.toLowerCase().replace(/.../, '$&-')} ` })
  const ben = await joinAs('Ben', room)
  expect(ana.getSnapshot()).toMatchObject({ title: 'Week 3', hint: 'child', round: 1, totalRounds: 2, canMove: true })

  expect(await type(ana, 'NxIÑO')).toMatchObject({ status: 'won', lives: 5, answer: words[0], canMove: false })
  ana.newWord()
  ana.surrender()
  const end = await sees(ana, { finished: true, answer: { word: 'sol' } })
  expect(end.results).toMatchObject([
    { status: 'won', wrong: 1 },
    { status: 'lost', reason: 'surrender' },
  ])
  await type(ben, 'n')

  const { players } = await sees(host, {
    players: [
      { name: 'Ana', points: 1, finished: true, results: end.results },
      { name: 'Ben', points: 0, round: 1, found: 1, letters: 4, results: [] },
    ],
  })
  expect(await server.getResults(room.code)).toEqual(players)
  await sees(ben, {
    players: [
      { name: 'Ana', points: 1 },
      { name: 'Ben', points: 0 },
    ],
  })
})

test('a move is pending until the server confirms it', async () => {
  const ana = await joinAs('Ana', await (await startServer()).open({ words: ['cat'] }))
  ana.guess('c')
  ana.guess('c')
  expect(ana.getSnapshot()).toMatchObject({ pending: [{ type: 'guess', letter: 'c' }], moves: [] })
  await sees(ana, { pending: [], moves: [{ letter: 'c', hit: true }] })
})

test.each(['all', 2])('with rounds: %s, a player cannot skip a word to see the next', async (rounds) => {
  const ana = await joinAs('Ana', await (await startServer()).open({ words: ['cat', 'horse'], rounds }))
  ana.newWord()
  ana.guess('a')
  ana.newWord()
  expect(patternOf(await sees(ana, { pending: [] }))).toBe('_a_')
})

test('the whole word can be tried only if the room allows it', async () => {
  const { open } = await startServer()
  for (const allowSolve of [true, undefined]) {
    const ana = await joinAs('Ana', await open({ words: ['cat'], allowSolve }))
    ana.solve('x'.repeat(100_000))
    ana.solve('CAT')
    await sees(ana, { pending: [], lives: 6, status: allowSolve ? 'won' : 'playing' })
  }
})

test('a player is sent no hidden letter, no later word and no secret of anyone else', async () => {
  const { open, network } = await startServer()
  const room = await open({ words: [{ word: 'zebra', annotation: 'striped', note: 'private' }, 'quail'] })
  const storage = memoryStorage()
  await joinAs('Ben', room, { storage })
  expect(patternOf(await type(await joinAs('Ana', room), 'ea'))).toBe('_e__a')

  const sent = network.replies.join()
  const { token } = JSON.parse([...storage.items.values()][0])
  expect(sent).toContain('"char":"e"')
  expect(sent).not.toMatch(
    new RegExp(`zebra|striped|private|quail|"char":"[zbr]"|seed|hash|${token}|${room.hostKey}`, 'i'),
  )
})

test('a test shows no lost word and no other grade, and the teacher sees both', async () => {
  const { open, network, server } = await startServer()
  const room = await open({ words: ['zebra', 'ox'], showAnswers: false, maxWrong: 1 })
  await joinAs('Ben', room)
  const ana = await joinAs('Ana', room)
  const lost = await type(ana, 'ex')
  expect([lost.status, patternOf(lost), lost.answer]).toEqual(['lost', '_e___', undefined])
  ana.newWord()

  const end = await type(ana, 'ox')
  expect(end).toMatchObject({ finished: true, players: [{ name: 'Ana' }] })
  expect(end.results.map(({ word }) => word.word)).toEqual(['?', 'ox'])
  expect(network.replies.join()).not.toMatch(/zebra|"char":"z"/)
  expect((await server.getResults(room.code))[1].results[0].word).toEqual({ word: 'zebra' })
})

test("the time runs on the server's clock, whether or not the player is connected", async () => {
  const { open } = await startServer()
  const room = await open({ words: ['cat', 'dog'], timeLimitMs: 400 })
  const [host, ana, ben] = [await hostOf(room), await joinAs('Ana', room), await joinAs('Ben', room)]
  ben.stop()
  expect(ben.getTimeLeft()).toBeLessThanOrEqual(400)

  await sees(ana, { status: 'lost', moves: [{ type: 'surrender', reason: 'timeout' }] })
  await sees(host, { players: [{ results: [{ reason: 'timeout' }] }, { results: [{ reason: 'timeout' }] }] })
  ben.guess('c')
  ben.start()
  await sees(ben, { pending: [], status: 'lost', moves: [{ type: 'surrender' }] })
})

test('thirty players move at the same moment, and every move counts', async () => {
  const { open, server } = await startServer()
  const room = await open({ words: ['elephant'] })
  const players = await Promise.all(Array.from({ length: 30 }, () => joinAs('Max', room)))
  await Promise.all(players.map((player) => type(player, 'exlphant')))

  const results = await server.getResults(room.code)
  expect(results.map(({ points, lives }) => [points, lives])).toEqual(players.map(() => [1, 5]))
  expect(new Set(results.map(({ name }) => name)).size).toBe(30)
})
