import type { Result } from '../game/types.js'
import { isSameJson } from '../memoize.js'
import { createSave } from '../save.js'
import { createConnection, EMPTY_ROOM } from './connection.js'
import { MAX_MOVE_TEXT, MAX_MOVES, mergeResults, normalizeCode } from './protocol.js'
import type { PlayerAction, PlayerReply, SentMove } from './protocol.js'
import type { JoinOptions, RemoteGame, RemoteMove, RemoteSnapshot } from './types.js'

const randomHex = (bytes: number): string =>
  [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, '0')).join('')

/**
 * Plays in a room. Call `start()` to connect. On the same device, the same code and name return to the same game.
 *
 * @example
 * ```ts
 * const game = joinRoom({ url: '/api/rooms', code: 'BK7MQ4', name: 'Max' })
 * game.subscribe(() => console.log(game.getSnapshot().slots))
 * game.start()
 * ```
 */
export function joinRoom(options: JoinOptions): RemoteGame {
  const { url, name, storage } = options
  const code = normalizeCode(options.code)
  // The name is part of the key, so that the next pupil at a shared computer does not continue the last one's game.
  const save = createSave({
    key: `hangman-room:${url}:${code}:${name?.trim().toLowerCase() ?? ''}`,
    storage,
    read: ({ token }) => (typeof token === 'string' ? token : undefined),
    write: (token) => ({ token }),
  })
  let token: string | undefined
  let results: readonly Result[] = []
  let pending: readonly SentMove[] = []

  function toRequest(action: PlayerAction) {
    // The client makes the token, and saves it before it joins. So a join whose reply is lost adds no second player.
    if (!token) save.update((saved) => (token = saved ?? randomHex(16)))
    return { ...action, code, token: token!, known: results.length }
  }

  const { store, flush, notify } = createConnection<PlayerReply, RemoteSnapshot>(options, {
    follow: (hasJoined, after) => toRequest(hasJoined ? { type: 'follow', after } : { type: 'join', name }),
    onReply(reply) {
      results = mergeResults(results, reply.results)
    },
    nextRequest() {
      const moves = pending.slice(0, MAX_MOVES)
      const onDone = () => (pending = pending.filter((move) => !moves.includes(move)))
      return moves.length > 0 ? { request: toRequest({ type: 'move', moves }), onDone } : undefined
    },
    toSnapshot: (reply, status) => ({
      ...(reply?.view ?? { ...EMPTY_ROOM, canMove: false, allowSolve: false, players: [] }),
      ...status,
      results,
      pending: status.error ? [] : pending.map(({ id, round, ...move }) => move),
      pass: 0,
      paused: false,
      saved: !reply || save.isStored(),
    }),
  })

  function play(move: RemoteMove): void {
    const { round, error, pending: waiting } = store.getSnapshot()
    if (error || isSameJson(waiting.at(-1), move)) return
    // A move that waits for a connection must not be played on a word that the player has not seen.
    const isForNextWord = waiting.some(({ type }) => type === 'newWord')
    pending = [...pending, { ...move, id: randomHex(8), round: isForNextWord ? undefined : round }]
    flush()
    notify()
  }

  function retry(): void {
    if (store.getSnapshot().error) pending = []
    store.retry()
  }

  return {
    ...store,
    retry,
    guess: (letter) => play({ type: 'guess', letter: String(letter).slice(0, MAX_MOVE_TEXT) }),
    solve: (word) => play({ type: 'solve', word: String(word).slice(0, MAX_MOVE_TEXT) }),
    surrender: () => play({ type: 'surrender' }),
    newWord: () => (store.getSnapshot().error ? retry() : play({ type: 'newWord' })),
  }
}
