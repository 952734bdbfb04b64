// A player's row in a list's table is an ordinary result, whose `link` names the room and the player. So it can be
// found again and replaced, however often the room is read, and from however many tabs.
import type { PlayerReport } from 'hangman-core/remote'
import { readResult, writeResult } from '../../../game/result/code.js'
import { handInOf, NAME_LENGTH, roomIn, scoreOf } from '../../../game/result/hand-in.js'
import type { ResultTable } from '../lists/saved-list.js'
import { changeRoom, gameOf, type SavedRoom } from './saved-rooms.js'

function linkOf(result: string): string {
  const read = readResult(result)
  return 'link' in read ? read.link : ''
}

function unplayedIn(result: string): number {
  const read = readResult(result)
  return 'link' in read ? scoreOf(read).unplayed : Infinity
}

/** Notes that the teacher has removed a result from her table, so that its room does not put it back. */
export function noteRemoved(result: string): void {
  const link = linkOf(result)
  const code = roomIn(link)
  if (code) changeRoom(code, ({ removedRows }) => ({ removedRows: [...new Set([...removedRows, link])] }))
}

/** The number that the server adds to a second Max can make a name too long for a result. The number stays. */
const fitted = (name: string) =>
  name.length > NAME_LENGTH
    ? `${name.slice(0, NAME_LENGTH - 7).replace(/\p{Surrogate}$/u, '')}…${name.slice(-6)}`
    : name

/** A list's tables with one row for each of these players who has a result, and no other row of their room. */
export function withRows(tables: ResultTable[], room: SavedRoom, players: readonly PlayerReport[]): ResultTable[] {
  const game = gameOf(room)
  if (!game) return tables
  const rows = new Map<string, string>()
  for (const player of players.filter(({ results }) => results.length > 0)) {
    const id = `room:${room.code}:${player.id}`
    rows.set(id, writeResult(handInOf({ game, id }, fitted(player.name), player)))
  }

  function update(result: string): string | string[] {
    const link = linkOf(result)
    if (roomIn(link) !== room.code) return result
    const row = rows.get(link)
    rows.delete(link)
    // Two readings can overtake each other, and a player's results only grow.
    return row && unplayedIn(row) > unplayedIn(result) ? result : (row ?? [])
  }

  const updated = tables.map((table) => ({ ...table, results: table.results.flatMap(update) }))
  if (!updated.some((table) => table.game === room.game)) updated.unshift({ game: room.game, results: [] })
  const added = [...rows].flatMap(([link, row]) => (room.removedRows.includes(link) ? [] : row))
  updated.find((table) => table.game === room.game)!.results.push(...added)
  return updated.filter(({ results }) => results.length > 0)
}
