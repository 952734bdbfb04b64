// Checks all input. A field that a schema does not name is dropped, except the fields of a word.
import { checkWord } from 'hangman-core'
import { checkOptions, MAX_MOVE_TEXT, MAX_MOVES, normalizeCode, PROTOCOL } from 'hangman-core/internal'
import type { RoomRequest } from 'hangman-core/internal'
import * as v from 'valibot'
import { DEFAULT_DATABASE } from './database/dialects.js'
import { invalidRequest, refusal } from './errors.js'
import { LIMITS } from './limits.js'
import type { Setup } from './room/room.js'

const text = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength, `Use at most ${maxLength} characters`))
const list = <Item extends v.GenericSchema>(item: Item, maxLength: number) =>
  v.pipe(v.array(item), v.maxLength(maxLength, `Use at most ${maxLength} items`))
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const optionalText = v.optional(v.string())

const keys = list(text(16), 500)
const keyMap = v.pipe(v.record(text(16), text(16)), v.maxEntries(1000))
const alphabet = v.object({
  lang: text(35),
  dir: v.optional(v.picklist(['ltr', 'rtl'])),
  letters: keys,
  rows: v.optional(list(keys, 20)),
  fold: v.optional(keyMap),
  signs: v.optional(keys),
  joined: v.optional(v.boolean()),
  keystrokes: v.optional(keyMap),
})

const word = v.union(
  [
    v.string(),
    v.looseObject({
      word: v.string(),
      hint: optionalText,
      category: optionalText,
      annotation: optionalText,
      clue: v.optional(v.object({ image: optionalText, alt: optionalText, audio: optionalText })),
    }),
  ],
  'Use a string, or { word, hint, category } with strings',
)

const settings = v.object({
  words: v.pipe(list(word, LIMITS.words), v.nonEmpty('Use at least one word')),
  mode: v.optional(v.picklist(['solo', 'race', 'turns']), 'solo'),
  title: v.optional(text(LIMITS.titleLength)),
  showAnswers: v.optional(v.boolean(), true),
  allowSolve: v.optional(v.boolean(), false),
  alphabet: v.optional(alphabet),
  maxWrong: v.optional(v.number()),
  rounds: v.optional(v.union([v.literal('all'), v.pipe(v.number(), v.maxValue(LIMITS.rounds))]), 'all'),
  shuffle: v.optional(v.boolean()),
  timeLimitMs: v.optional(v.pipe(v.number(), v.finite())),
})

/** Control characters and direction overrides would let a name break the layout of the host's screen. */
export const tidyName = (name: string): string =>
  name
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .normalize()

const name = v.pipe(
  v.optional(v.string(), ''),
  v.transform(tidyName),
  v.regex(/[^\p{Default_Ignorable_Code_Point}\s]/u, 'Type a name'),
  v.maxLength(LIMITS.nameLength, `Use at most ${LIMITS.nameLength} characters`),
)

const sent = { id: text(32), round: v.optional(count) }
const move = v.variant('type', [
  v.object({ ...sent, type: v.literal('guess'), letter: text(MAX_MOVE_TEXT) }),
  v.object({ ...sent, type: v.literal('solve'), word: text(MAX_MOVE_TEXT) }),
  v.object({ ...sent, type: v.literal('surrender') }),
  v.object({ ...sent, type: v.literal('newWord') }),
])

const code = v.pipe(text(100), v.transform(normalizeCode))
const player = { code, token: v.pipe(text(100), v.minLength(32)), known: v.optional(count) }
const host = { code, hostKey: text(100), known: v.optional(list(v.tuple([v.string(), count]), 2 * LIMITS.players)) }

const request: v.GenericSchema<unknown, RoomRequest> = v.variant('type', [
  v.object({ type: v.literal('create'), settings }),
  v.object({ ...player, type: v.literal('join'), name: optionalText }),
  v.object({ ...player, type: v.literal('follow'), after: v.optional(count) }),
  v.object({ ...player, type: v.literal('move'), moves: v.pipe(list(move, MAX_MOVES), v.nonEmpty()) }),
  v.object({ ...host, type: v.literal('host'), after: v.optional(count) }),
  v.object({ ...host, type: v.literal('next'), step: count }),
  v.object({ ...host, type: v.literal('remove'), id: v.string() }),
  v.object({ ...host, type: v.literal('lock'), locked: v.boolean() }),
  v.object({ ...host, type: v.literal('end') }),
  v.object({ ...host, type: v.literal('erase') }),
])

const protocol = v.object({
  protocol: v.literal(PROTOCOL, `This server speaks version ${PROTOCOL}. Use the same release on both sides`),
})

const origin = v.pipe(
  v.string(),
  v.regex(/^[a-z-]+:\/\/[^/*\s]+\/?$/i, 'Use a whole origin with no path, such as https://school.example'),
  v.transform((address) => address.toLowerCase().replace(/\/$/, '')),
)

const options = v.object({
  database: v.optional(
    v.pipe(v.string(), v.regex(/^(postgres(ql)?:\/\/|(?!\w+:\/\/).)/i, "Use a file's path, or a postgres:// address")),
    DEFAULT_DATABASE,
  ),
  allowOrigins: v.optional(v.array(origin), []),
  keepDays: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(36_500)), 30),
  maxRooms: v.optional(count, 10_000),
})

function parse<Schema extends v.GenericSchema>(schema: Schema, input: unknown, subject: string): v.InferOutput<Schema> {
  const { output, issues } = v.safeParse(schema, input, { abortEarly: true })
  if (!issues) return output
  throw invalidRequest(`${v.getDotPath(issues[0]) ?? subject}: ${issues[0].message.slice(0, 200)}.`)
}

/** The server's options that are plain data, with their defaults. */
export const parseOptions = (input: unknown) => parse(options, input, 'options')

export function parseRequest(body: unknown): RoomRequest {
  parse(protocol, body, 'request')
  return parse(request, body, 'request')
}

/** A name that a player has typed. */
export const parseName = (input: unknown): string => parse(name, input, 'name')

/** The settings of a new room. It throws unless every word can be played by their rules. */
export function parseSettings(input: unknown): Setup['settings'] {
  const parsed = parse(settings, input, 'settings')
  if (Buffer.byteLength(JSON.stringify(parsed)) > LIMITS.bodyBytes) throw refusal('request-too-large')
  const error = checkOptions(parsed) ?? parsed.words.map((each) => checkWord(each, parsed.alphabet)).find(Boolean)
  if (error) throw error
  return parsed
}
