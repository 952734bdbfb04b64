// What version 1 of the database, the protocol and the saved token hold must work in every later release.
import { readFileSync } from 'node:fs'
import { createHangmanServer } from 'hangman-server'
import Database from 'libsql'
import { expect, test } from 'vitest'
import { hostOf, joinAs, memoryStorage, patternOf, post, sees, startServer, temporaryFile, type } from './rooms.js'

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8')
const { rooms, savedToken, exchanges } = JSON.parse(fixture('clients-v1.json'))

function databaseFrom(statements) {
  const path = temporaryFile()
  const file = new Database(path)
  file.exec(statements)
  file.close()
  return path
}

test('the rooms in a database of version 1 go on, for a player with a token of version 1', async () => {
  const { url } = await startServer({ database: databaseFrom(fixture('database-v1.sql')) })
  for (const [mode, points] of [
    ['solo', 2],
    ['race', 1280],
    ['turns', 11],
  ]) {
    const room = { url, ...rooms[mode] }
    const storage = memoryStorage()
    storage.setItem(`hangman-room:${url}:${room.code}:ana`, savedToken)
    const ana = await joinAs('Ana', room, { storage })
    expect(ana.getSnapshot()).toMatchObject({ mode, round: 2, lives: 5, results: [{ word: { word: 'cat', id: 7 } }] })
    expect(patternOf(await type(ana, 'x'))).toBe('ox')
    await sees(await hostOf(room), { players: [{ name: 'Ana', points, finished: true }] })
  }
})

test('the requests of protocol 1 get their replies', async () => {
  const { url } = await startServer({ database: databaseFrom(fixture('database-v1.sql')) })
  for (const { request, reply } of exchanges) expect(await post(url, request)).toMatchObject(reply)
})

test('a database from a newer release is left alone', async () => {
  const database = databaseFrom('create table hangman_schema (version integer); insert into hangman_schema values (99)')
  await expect(createHangmanServer({ database })).rejects.toThrow('version 99, which a newer hangman-server wrote')
})
