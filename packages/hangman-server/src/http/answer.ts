// Carries out a checked request: finds out who sent it, changes the room, and makes the reply.
import { HangmanError } from 'hangman-core'
import type { RoomRequest } from 'hangman-core/internal'
import { refusal } from '../errors.js'
import type { Followers } from '../followers.js'
import { LIMITS } from '../limits.js'
import { hostReply, playerReply } from '../room/replies.js'
import { findPlayer, type Identity, type Room } from '../room/room.js'
import { requirePlayer, type RoomEvent } from '../room/update-room.js'
import type { Rooms } from '../rooms.js'
import { parseName, tidyName } from '../schemas.js'
import { hashOf } from '../secrets.js'
import type { HangmanServer, ServerOptions } from '../types.js'
import { createLoadLimit } from './load-limit.js'
import { createWrongCodeLimit } from './wrong-codes.js'

interface Parts extends Pick<ServerOptions, 'canCreate' | 'playerOf'>, Pick<HangmanServer, 'createRoom'> {
  rooms: Rooms
  followers: Followers
}

/** Each of these errors tells whether a code exists. */
const WRONG_CODE_ERRORS = ['room-not-found', 'not-in-room', 'wrong-host-key']

const TICK = { type: 'tick' } as const

export function createAnswerer({ rooms, followers, createRoom, canCreate, playerOf }: Parts) {
  const wrongCodes = createWrongCodeLimit()
  const isOverloaded = createLoadLimit()

  async function identify(request: Request, token: string): Promise<{ identity: Identity; loginName?: string }> {
    if (!playerOf) return { identity: { tokenHash: hashOf(token) } }
    const login = await playerOf(request)
    if (login?.id == null) throw refusal('login-required')
    // A player cannot shorten the name of their login, so it is cut and not refused.
    const loginName = [...tidyName(login.name ?? '')].slice(0, LIMITS.nameLength).join('')
    return { identity: { loginId: String(login.id) }, loginName }
  }

  async function answerPlayer(body: Extract<RoomRequest, { token: string }>, request: Request) {
    // Only players are refused, because their clients retry and send the moves that have piled up in one request.
    if (await isOverloaded()) throw refusal('server-busy')
    const { identity, loginName } = await identify(request, body.token)
    // Past the limit a right code is refused too, or the guessing could go on. Whoever has joined can still return.
    const mayJoin = body.type === 'join' && !(await wrongCodes.isReached(request))
    function check(room: Room): void {
      if (!mayJoin && !findPlayer(room, identity)) throw refusal('not-in-room')
    }

    let event: RoomEvent = TICK
    if (body.type === 'move') event = { type: 'move', identity, moves: body.moves }
    if (body.type === 'join') {
      event = { type: 'join', identity, name: loginName ?? parseName(body.name), randomSeed: Math.random() }
    }
    let stored = await rooms.update(body.code, event, check)
    if (body.type === 'follow' && body.after !== undefined) {
      stored = await followers.follow(stored, body.after, requirePlayer(stored.room, identity).number)
    }
    return playerReply({ ...stored, now: Date.now() }, requirePlayer(stored.room, identity), body.known)
  }

  async function answerHost(body: Extract<RoomRequest, { hostKey: string }>) {
    function check({ setup }: Room): void {
      if (setup.hostKeyHash !== hashOf(body.hostKey)) throw refusal('wrong-host-key')
    }

    let stored = await rooms.update(body.code, body.type === 'host' || body.type === 'erase' ? TICK : body, check)
    if (body.type === 'erase') {
      await rooms.erase(body.code)
      followers.fail(body.code, refusal('room-not-found'))
      return {}
    }
    if (body.type === 'host' && body.after !== undefined) stored = await followers.follow(stored, body.after)
    return hostReply({ ...stored, now: Date.now() }, new Map(body.known))
  }

  return async function answer(body: RoomRequest, request: Request): Promise<object> {
    if (body.type === 'create') {
      if (canCreate && !(await canCreate(request))) throw refusal('create-forbidden')
      return createRoom(body.settings)
    }
    try {
      return await ('hostKey' in body ? answerHost(body) : answerPlayer(body, request))
    } catch (error) {
      const isWrongCode = error instanceof HangmanError && WRONG_CODE_ERRORS.includes(error.code)
      throw isWrongCode && !(await wrongCodes.count(request)) ? refusal('too-many-attempts') : error
    }
  }
}
