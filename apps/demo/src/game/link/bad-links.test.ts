import { deflateSync, strToU8 } from 'fflate'
import { expect, it } from 'vitest'
import { readCode } from './code.js'
import { seal } from './envelope.js'
import fixture from './fixtures/version-1.json'
import { toPayload } from './payload.js'

const { code, game } = fixture
const sealed = (bytes) => seal(Buffer.from(bytes).toString('base64url'))
const codeOf = (text) => sealed(deflateSync(strToU8(text)))
const payload = toPayload(game)

it.each(['.', ').', '!?', '_', '*', '-', '%22%3E', '%E3%80%82', '%20Have%20fun', '?fbclid=1', '&utm_source=x', '/'])(
  'ignores %s after a link',
  (tail) => expect(readCode(code + tail)).toEqual(readCode(code)),
)

it.each(['\r\n', '%0D%0A', '%20'])('ignores the line breaks of an email, as %j', (gap) => {
  expect(readCode(code.replace(/.{72}/g, `$&${gap}`)).game).toEqual(game)
})

it('calls a link cut wherever it was cut', () => {
  const faults = Array.from(code, (_, length) => readCode(code.slice(0, length)).fault)
  expect(new Set(faults)).toEqual(new Set(['cut']))
  expect(readCode(`${code.slice(0, 100)}%E2%80%A6`)).toEqual({ fault: 'cut' })
})

it('notices any one changed character', () => {
  const changed = Array.from(code, (char, at) => code.slice(0, at) + (char === 'A' ? 'B' : 'A') + code.slice(at + 1))
  expect(new Set(changed.map((text) => readCode(text).fault))).toEqual(new Set(['damaged']))
})

it.each(['3-anything', `10${code.slice(1)}`])('knows a newer link', (newer) => {
  expect(readCode(newer)).toEqual({ fault: 'newer' })
})

it('stops unpacking at 1 MB, and so never meets the broken end of a larger link', () => {
  const packed = deflateSync(new Uint8Array(8_000_000).fill(32))
  expect(readCode(sealed(packed.subarray(0, packed.length / 2)))).toEqual({ fault: 'too-large' })
})

it.each([
  ['nothing', seal('')],
  ['bytes that are not DEFLATE', sealed([255, 255, 255])],
  ['bytes that are not UTF-8', sealed(deflateSync(new Uint8Array([34, 255, 34])))],
  ['text that is not JSON', codeOf('owl')],
  ['null', codeOf('null')],
  ['deep nesting', codeOf('['.repeat(100_000) + ']'.repeat(100_000))],
])('refuses %s under a sound checksum', (_, text) => {
  expect(readCode(text)).toEqual({ fault: 'damaged' })
})

it.each([
  { title: {} },
  { title: 'x'.repeat(81) },
  { lives: 100 },
  { lives: '6' },
  { rounds: 0 },
  { rounds: 1.5 },
  { figure: 'constructor' },
  { order: undefined },
  { words: 'owl' },
  { words: [['owl', {}]] },
  { words: [[]] },
  { words: ['123'] },
  { alphabet: { ...payload.alphabet, lang: 'not a tag' } },
  { alphabet: { ...payload.alphabet, dir: 'up' } },
  { alphabet: { ...payload.alphabet, letters: `${payload.alphabet.letters}a` } },
  { alphabet: { ...payload.alphabet, rows: [7] } },
  { alphabet: { ...payload.alphabet, fold: { é: 'e'.repeat(9) } } },
])('refuses a game with %j', (change) => {
  expect(readCode(codeOf(JSON.stringify({ ...payload, ...change })))).toEqual({ fault: 'damaged' })
})

it.each([
  { clue: { image: 'javascript:alert(1)' } },
  { clue: { audio: 'data:audio/wav;base64,AA' } },
  { clue: { image: '/private.png' } },
  { clue: 'https://a.test/1.png' },
  { annotation: 7 },
  { word: undefined },
])('refuses a word with %j', (change) => {
  const linkOf = (entry, version) =>
    seal(
      Buffer.from(deflateSync(strToU8(JSON.stringify({ ...payload, words: [entry] })))).toString('base64url'),
      version,
    )
  expect(readCode(linkOf({ word: 'oso' }, 2)).game.words).toEqual([{ word: 'oso' }])
  expect(readCode(linkOf({ word: 'oso' }, 1))).toEqual({ fault: 'damaged' })
  expect(readCode(linkOf({ word: 'oso', ...change }, 2))).toEqual({ fault: 'damaged' })
})

it('passes on no field that it does not know', () => {
  expect(readCode(codeOf(JSON.stringify({ ...payload, script: 'x' }))).game).toEqual(game)
})
