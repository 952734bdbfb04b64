// Rooms of 30 players who each make one move a second, with their hosts following. They use the real client.
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  createRoom,
  hostRoom,
  joinRoom,
  type RemoteGame,
  type RoomSettings,
} from '../../packages/hangman-core/src/remote/index.js'
import { words } from '../../packages/hangman-core/src/words/en.js'
import { moveRequests } from './light-fetch.js'

export const PLAYERS_IN_ROOM = 30
const WARM_UP_MS = 8000
const MEASURE_MS = 20_000
/** A move that is not confirmed this long after the end counts as unanswered. */
const GRACE_MS = 3000
const BY_FREQUENCY = [...'eariotnslcudpmhgbfywkvxzjq']

export const LESSON: RoomSettings = { words: words.slice(0, 20) }

interface Server {
  url: string
  pid: number
}

const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]!

/** The CPU time of a process in milliseconds, with that of its children that have ended. Linux counts in 10 ms. */
function cpuOf(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ')
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * 10, 0)
}

const peakMegabytesOf = (pid: number) =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024

/** A player who plays the common letters first. `onConfirm` gets the time at which each confirmed move was made. */
function createPlayer(game: RemoteGame, onConfirm: (madeAt: number) => void) {
  const waiting: number[] = []
  game.subscribe(() => waiting.splice(0, waiting.length - game.getSnapshot().pending.length).forEach(onConfirm))

  function move(): void {
    const { status, mode, keys, pending } = game.getSnapshot()
    const isFree = (letter: string) =>
      keys.some((key) => key.letter === letter && key.state === 'unused') &&
      !pending.some((each) => each.type === 'guess' && each.letter === letter)
    if (status === 'playing') game.guess(BY_FREQUENCY.find(isFree) ?? 'e')
    else if (mode === 'solo') game.newWord()
    if (game.getSnapshot().pending.length > pending.length) waiting.push(performance.now())
  }
  return { game, waiting, move }
}

/** Each room's players are spread over all the servers. */
export async function runLoad(servers: Server[], roomCount: number, mode: RoomSettings['mode'] = 'solo') {
  let [from, until] = [Infinity, Infinity]
  const isMeasured = (madeAt: number) => madeAt >= from && madeAt < until
  const delays: number[] = []
  const onConfirm = (madeAt: number) => isMeasured(madeAt) && delays.push(performance.now() - madeAt)
  const urlFor = (index: number) => servers[index % servers.length]!.url
  const storage = { getItem: () => null, setItem() {} }

  const hosts = []
  const players: ReturnType<typeof createPlayer>[] = []
  for (let index = 0; index < roomCount; index++) {
    const room = await createRoom(urlFor(index), { ...LESSON, mode })
    const games = Array.from({ length: PLAYERS_IN_ROOM }, (_, number) =>
      joinRoom({ url: urlFor(number), code: room.code, name: `Pupil ${number}`, storage }),
    )
    const host = hostRoom({ url: urlFor(index), ...room })
    for (const client of [host, ...games]) client.start()
    for (let tries = 0; tries < 500 && games.some((game) => game.getSnapshot().loading); tries++) await sleep(10)
    hosts.push(host)
    players.push(...games.map((game) => createPlayer(game, onConfirm)))
  }

  const dealers = hosts.map((host) => () => {
    if (mode === 'race' && host.getSnapshot().status !== 'playing') host.next().catch(() => {})
  })
  const timers: NodeJS.Timeout[] = []
  for (const act of [...players.map(({ move }) => move), ...dealers]) {
    timers.push(setTimeout(() => timers.push(setInterval(act, 1000)), Math.random() * 1000))
  }

  const cpuOfServers = () => servers.reduce((sum, { pid }) => sum + cpuOf(pid), 0)
  await sleep(WARM_UP_MS)
  from = performance.now()
  const cpuBefore = cpuOfServers()
  await sleep(MEASURE_MS)
  until = performance.now()
  const cpu = cpuOfServers() - cpuBefore
  for (const timer of timers) clearInterval(timer)
  await sleep(GRACE_MS)

  const unanswered = players.flatMap(({ waiting }) => waiting.filter(isMeasured))
  const moveTimes = [...delays, ...unanswered.map(() => Infinity)]
  const errors = players.filter(({ game }) => game.getSnapshot().error).length
  if (errors > 0) throw new Error(`The server refused ${errors} players.`)
  for (const client of [...hosts, ...players.map(({ game }) => game)]) client.stop()
  // Stopping aborts the requests that still have no answer, which records them.
  await sleep(100)
  const requests = moveRequests.splice(0).filter(({ sentAt }) => isMeasured(sentAt))
  const answerTimes = requests.map(({ ms }) => ms)
  return {
    movesPerSecond: delays.length / ((until - from) / 1000),
    median: percentile(moveTimes, 0.5),
    p95: percentile(moveTimes, 0.95),
    answerP99: percentile(answerTimes, 0.99),
    refusedShare: requests.filter(({ status }) => status === 503).length / requests.length,
    cpuPerMove: cpu / delays.length,
    megabytes: Math.max(...servers.map(({ pid }) => peakMegabytesOf(pid))),
  }
}
