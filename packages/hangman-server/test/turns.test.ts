import { expect, test } from 'vitest'
import { hostOf, joinAs, patternOf, sees, startServer, type } from './rooms.js'

async function startTurns() {
  const room = await (await startServer()).open({ mode: 'turns', words: ['banana', 'ox'], allowSolve: true })
  const [ana, ben, eva] = [await joinAs('Ana', room), await joinAs('Ben', room), await joinAs('Eva', room)]
  const host = await hostOf(room)
  await host.next()
  await sees(ana, { canMove: true })
  return { host, ana, ben, eva }
}

test('the players share a board, and get a point for each blank and a bonus for the word', async () => {
  const { host, ana, ben, eva } = await startTurns()
  await type(ana, 'a')
  expect(patternOf(await sees(ben, { canMove: true, turn: '2' }))).toBe('_a_a_a')
  await type(ben, 'x')
  eva.solve('banana')
  await sees(host, { status: 'won', lives: 5, players: [{ points: 3 }, { points: 0 }, { points: 6 }] })

  await host.next()
  await sees(ana, { round: 2, canMove: true })
})

test('a move out of turn does nothing, a repeated letter costs no turn, and no one can give up for all', async () => {
  const { ana, ben } = await startTurns()
  await type(ben, 'z')
  await type(ana, 'an')
  ben.surrender()
  expect(await type(ben, 'a')).toMatchObject({ canMove: true, moves: [{ letter: 'a' }] })
})

test('the host passes over an absent player, and a removed one has no turn', async () => {
  const { host, ana, eva } = await startTurns()
  await host.next()
  expect(host.getSnapshot()).toMatchObject({ round: 1, turn: '2' })
  await host.remove('2')
  await sees(eva, { canMove: true })
  await type(eva, 'b')
  await sees(ana, { canMove: true })
})
