import { once } from 'node:events'
import { describe, expect, test } from 'vitest'
import { ask, replying, serve } from '../../test/word-server.js'

const JSON_TYPE = 'application/json'
const read = async (...reply) => ask((await serve(replying(...reply))).url)

test.each([
  ['cat', 'text/plain', 'cat'],
  ['\ufeff ice cream\r\n', 'text/plain', 'ice cream'],
  ['cat', 'text/html', 'cat'],
  ['null', 'text/plain', 'null'],
  ['café', 'text/plain', 'café'],
  [Buffer.from('café', 'latin1'), 'text/plain; charset=ISO-8859-1', 'café'],
  ['"cat"', JSON_TYPE, 'cat'],
  ['["cat", "dog"]', JSON_TYPE, 'cat'],
  ['["cat"]', 'text/plain', 'cat'],
  ['{"word": "cat"}', JSON_TYPE, 'cat'],
  ['[{"word": "cat"}]', JSON_TYPE, 'cat'],
  ['{"word": "cat", "hint": null, "category": 3}', JSON_TYPE, 'cat'],
  [
    '{"word": "cat", "hint": "Purrs", "category": "Pets", "id": 7}',
    JSON_TYPE,
    { word: 'cat', hint: 'Purrs', category: 'Pets', id: 7 },
  ],
  ['[{"word": "cat", "definition": "A pet"}]', JSON_TYPE, { word: 'cat', hint: 'A pet', definition: 'A pet' }],
  [
    '{"word": "cat", "hint": "Purrs", "definition": "A pet"}',
    JSON_TYPE,
    { word: 'cat', hint: 'Purrs', definition: 'A pet' },
  ],
])('reads %j sent as %s', async (body, type, word) => {
  expect(await read(body, type)).toEqual(word)
})

test.each([
  ['', 'text/plain', 'an empty reply'],
  [' \n', 'text/plain', 'an empty reply'],
  ['<!doctype html>\n<title>Hangman</title>', 'text/html', 'an HTML page'],
  ['Warning: <b>failed</b>', 'text/plain', 'an HTML page'],
  ['cat\ndog', 'text/plain', 'several lines'],
  ['{"word": "ca', JSON_TYPE, 'broken JSON'],
  ['[]', JSON_TYPE, 'JSON without a word'],
  ['null', JSON_TYPE, 'JSON without a word'],
  ['{"error": "busy"}', JSON_TYPE, 'JSON without a word'],
  [Buffer.from('café', 'latin1'), 'text/plain', 'text that is not UTF-8'],
])('%j sent as %s is no word', async (body, type, cause) => {
  await expect(read(body, type)).rejects.toMatchObject({
    code: 'service-bad-reply',
    message: expect.stringContaining(cause),
  })
})

test.each([404, 500])('status %d is an error, whatever the body', async (status) => {
  await expect(read('cat', 'text/plain', status)).rejects.toMatchObject({ code: 'service-status', params: { status } })
})

test('a reply with no body at all is no word', async () => {
  await expect(read('', 'text/plain', 204)).rejects.toMatchObject({ code: 'service-bad-reply' })
})

test('a word that the alphabet cannot play is an error', async () => {
  await expect(read('кот')).rejects.toMatchObject({ code: 'unplayable-letter' })
})

describe('the size of a reply', () => {
  const tooLarge = { code: 'service-reply-too-large', params: { max: 65_536 } }

  test('may be 64 kB, and no more', async () => {
    expect(await read('cat'.padEnd(65_536))).toBe('cat')
    await expect(read('cat'.padEnd(65_537))).rejects.toMatchObject(tooLarge)
  })

  test('is refused before the reply ends, and the connection is closed', async () => {
    const { server, url } = await serve((_request, response) => response.write('a'.repeat(100_000)))
    const closed = once(server, 'request').then(([, response]) => once(response, 'close'))
    await expect(ask(url, { timeoutMs: Infinity })).rejects.toMatchObject(tooLarge)
    await closed
  })
})
