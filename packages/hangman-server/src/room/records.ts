// The stored format of a room: one JSON record for its setup, one for what is shared, and one for each player. So a
// move writes only what it changed. A game is stored as the core's save.
import { fromSave, toSave, type GameState, type Settings } from 'hangman-core/internal'
import type { RoomRecord } from '../database/store.js'
import { playerOptions, type Player, type Room, type Setup, type Shared } from './room.js'

const SETUP_RECORD = -1
export const SHARED_RECORD = 0

/** The records that differ between two states of a room. A player's record has the player's number. */
export function changedRecords(before: Room | undefined, room: Room): RoomRecord[] {
  const { setup, shared, players } = room
  const records: [number, object][] = []
  if (!before) records.push([SETUP_RECORD, setup])
  if (shared !== before?.shared) records.push([SHARED_RECORD, { ...shared, game: toSave(shared.game, setup.settings) }])
  for (const [index, player] of players.entries()) {
    if (player === before?.players[index]) continue
    records.push([player.number, { ...player, game: toSave(player.game, playerOptions(setup)) }])
  }
  return records.map(([number, value]) => ({ number, json: JSON.stringify(value) }))
}

function withGame<Part extends { game: GameState }>(json: string, options: Settings): Part {
  const part: Part = JSON.parse(json)
  const game = fromSave(part.game, options)
  if (!game) throw new Error('A stored game is damaged, or was saved by a newer version of hangman-server.')
  return { ...part, game }
}

/** A room with newer records in place of its own. Without a room, the records must be all of one. */
export function withRecords(before: Room | undefined, records: readonly RoomRecord[]): Room {
  const jsonOf = (number: number) => records.find((record) => record.number === number)?.json
  const setup: Setup = before?.setup ?? JSON.parse(jsonOf(SETUP_RECORD)!)
  const sharedJson = jsonOf(SHARED_RECORD)
  const players = [...(before?.players ?? [])]
  for (const { number, json } of records) {
    if (number > SHARED_RECORD) players[number - 1] = withGame<Player>(json, playerOptions(setup))
  }
  return { setup, shared: sharedJson ? withGame<Shared>(sharedJson, setup.settings) : before!.shared, players }
}
