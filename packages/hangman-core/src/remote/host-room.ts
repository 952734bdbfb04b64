import { HangmanError } from '../error.js'
import { createConnection, EMPTY_ROOM } from './connection.js'
import { post } from './post.js'
import { mergeResults, type HostAction, type HostReply } from './protocol.js'
import type { HostOptions, HostSnapshot, PlayerReport, RoomHost } from './types.js'

/** Hosts a room. Call `start()` to follow it. The actions work without that too. */
export function hostRoom(options: HostOptions): RoomHost {
  const { url, code, hostKey, init } = options
  /** Every player's results. A removed player's stay, since a reply may count on them if the player returns. */
  const results = new Map<string, PlayerReport['results']>()
  let step: number | undefined

  function toRequest(action: HostAction) {
    const known = [...results].map(([id, { length }]): [string, number] => [id, length])
    return { ...action, code, hostKey, known }
  }

  const { store, send, fail, notify, isStarted } = createConnection<HostReply, HostSnapshot>(options, {
    follow: (_, after) => toRequest({ type: 'host', after }),
    onReply(reply) {
      step = reply.step
      for (const player of reply.players) {
        results.set(player.id, mergeResults(results.get(player.id) ?? [], player.results))
      }
    },
    toSnapshot: (reply, status) => ({
      ...(reply?.view ?? { ...EMPTY_ROOM, locked: false }),
      ...status,
      players: reply?.players.map((player) => ({ ...player, results: results.get(player.id)! })) ?? [],
    }),
  })

  async function act(action: HostAction): Promise<void> {
    await send(toRequest(action))
    notify()
  }

  return {
    ...store,
    async next() {
      if (!isStarted() || step === undefined) await act({ type: 'host' })
      await act({ type: 'next', step: step! })
    },
    remove: (id) => act({ type: 'remove', id }),
    setLocked: (locked) => act({ type: 'lock', locked }),
    end: () => act({ type: 'end' }),
    async erase() {
      await post(url, toRequest({ type: 'erase' }), init)
      fail(new HangmanError('room-not-found', 'This room was erased.'))
    },
  }
}
