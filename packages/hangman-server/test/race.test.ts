import { expect, test } from 'vitest'
import { hostOf, joinAs, patternOf, sees, startServer, type } from './rooms.js'

async function startRace(names, settings = {}) {
  const { open, network } = await startServer()
  const room = await open({ mode: 'race', words: ['cat', 'dog', 'ox'], ...settings })
  const players = []
  for (const name of names) players.push(await joinAs(name, room))
  const host = await hostOf(room)
  for (const player of players) expect(player.getSnapshot()).toMatchObject({ status: 'idle', canMove: false })
  await host.next()
  for (const player of players) await sees(player, { round: 1, canMove: true })
  return { room, network, host, players }
}

test('points are for lives left, and then for speed', async () => {
  const { host, players } = await startRace(['Quick', 'Careful', 'Slow'])
  await type(players[0], 'xcat')
  await type(players[1], 'cat')
  await type(players[2], 'cat')
  await sees(host, { answer: { word: 'cat' }, players: [{ points: 590 }, { points: 687 }, { points: 684 }] })
})

test('neither a loser nor the projector gets the word until the round is over for all', async () => {
  const { host, players, network } = await startRace(['Ana', 'Ben'])
  const [ana, ben] = players
  ana.surrender()
  const waiting = await sees(ana, { status: 'lost' })
  expect([patternOf(waiting), waiting.answer, waiting.results]).toEqual(['___', undefined, []])
  expect(network.replies.join()).not.toContain('"cat"')

  await type(ben, 'ca')
  const projector = await sees(host, { players: [{ status: 'lost' }, { found: 2 }] })
  expect(JSON.stringify(projector)).not.toMatch(/"cat"|"char"|"hit"/)

  await type(ben, 't')
  await sees(ana, { answer: { word: 'cat' }, results: [{ word: { word: 'cat' }, status: 'lost' }] })
})

test('the host goes on without a slow player, whose late move does not land on the next word', async () => {
  const { host, players } = await startRace(['Ana', 'Ben'])
  const [, ben] = players
  ben.stop()
  ben.guess('t')
  await Promise.all([host.next(), host.next()])
  ben.start()
  await sees(ben, { round: 2, pending: [], moves: [], results: [{ status: 'lost', reason: 'timeout' }] })

  await host.next()
  await host.next()
  await sees(ben, { finished: true, round: 3, answer: { word: 'ox' } })
  expect(host.getSnapshot().finished).toBe(true)
})

test('a late player gets the running word with the time that is left, but not one that is over', async () => {
  const { room, host, players } = await startRace(['Ana'], { timeLimitMs: 60_000 })
  await type(players[0], 'cat')
  const ben = await joinAs('Ben', room)
  expect(ben.getSnapshot()).toMatchObject({ status: 'idle', canMove: false })

  await host.next()
  await new Promise((resolve) => setTimeout(resolve, 200))
  const eva = await joinAs('Eva', room)
  expect(eva.getTimeLeft()).toBeLessThan(59_850)
  expect(await type(eva, 'dog')).toMatchObject({ status: 'won', round: 2, totalRounds: 3 })
})

test('a round ends when its time is up, or when the last player in it is removed', async () => {
  const timed = await startRace(['Ana'], { timeLimitMs: 3000 })
  await sees(timed.players[0], { status: 'lost', answer: { word: 'cat' } })

  const { host, players } = await startRace(['Ana', 'Gone'])
  await type(players[0], 'cat')
  await host.remove('2')
  expect(host.getSnapshot().answer).toEqual({ word: 'cat' })
})
