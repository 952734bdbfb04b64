// Real processes, and players who go on playing whatever happens to them.
import { setTimeout as sleep } from 'node:timers/promises'
import { createRoom } from 'hangman-core/remote'
import { expect, onTestFinished } from 'vitest'
import { startServerProcess } from '../../../scripts/server-process.js'
import { hostOf, joinAs, sees } from './rooms.js'

export async function startCommand(flags, env) {
  const server = await startServerProcess(flags, { env })
  onTestFinished(server.kill)
  return server
}

export async function killAndRestart(server, database) {
  await server.kill()
  return startCommand(['--database', database, '--port', server.port])
}

const WORD = 'planet'
const GUESSES = 'xplzanqet'
const ROUNDS = 500

/** Six players, spread over the addresses, play during `trouble`. Every move that they made must count once. */
export async function expectNothingLost(urls, trouble) {
  const room = await createRoom(urls[0], { words: [WORD], rounds: ROUNDS })
  const host = await hostOf({ ...room, url: urls.at(-1) })
  const players = await Promise.all(
    [0, 1, 2, 3, 4, 5].map((n) => joinAs(`P${n}`, { ...room, url: urls[n % urls.length] })),
  )
  let isTroubled = true
  let sawDisconnect = false

  async function play(player) {
    let rounds = 0
    for (; isTroubled && rounds < ROUNDS; rounds++) {
      if (rounds > 0) player.newWord()
      for (const letter of GUESSES) {
        player.guess(letter)
        await sleep(20)
      }
      while (player.getSnapshot().pending.length > 0) {
        sawDisconnect ||= !player.getSnapshot().connected
        await sleep(10)
      }
    }
    return rounds
  }
  const playing = Promise.all(players.map(play))
  await sleep(500)
  await trouble()
  await sleep(500)
  isTroubled = false
  const rounds = await playing

  expect(sawDisconnect).toBe(true)
  const result = { status: 'won', wrong: 3, moves: [...GUESSES].map((letter) => ({ letter })) }
  for (const [index, player] of players.entries()) {
    const results = Array.from({ length: rounds[index] }, () => result)
    const { playerId } = await sees(player, { connected: true, error: undefined, results })
    const seenByHost = () => host.getSnapshot().players.find(({ id }) => id === playerId)
    await expect.poll(seenByHost, { timeout: 20_000 }).toMatchObject({ points: rounds[index], results })
  }
}
