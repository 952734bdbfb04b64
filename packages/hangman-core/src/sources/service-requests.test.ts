import { once } from 'node:events'
import { fromService } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { refusal } from '../../test/play.js'
import { ask, replying, serve } from '../../test/word-server.js'

const hang = () => {}

async function closedPort() {
  const { server, url } = await serve(hang)
  await once(server.close(), 'close')
  return url
}

describe('the request', () => {
  async function received(toAddress, options) {
    const { server, url } = await serve(replying('tiger'))
    const [[request]] = await Promise.all([once(server, 'request'), ask(toAddress(url), options)])
    return request
  }

  test.each([
    ['', {}, '/word'],
    ['', { minLength: 5, maxLength: 10 }, '/word?min=5&max=10'],
    ['', { minLength: 0, maxLength: Infinity }, '/word?min=0'],
    ['?key=a%20b&flag', { maxLength: 10 }, '/word?key=a%20b&flag&max=10'],
    ['?min=1&admin=1&max=9#top', { minLength: 5 }, '/word?admin=1&max=9&min=5'],
  ])('"%s" with %o is GET %s', async (query, options, url) => {
    const request = await received((address) => address + query, options)
    expect([request.method, request.url]).toEqual(['GET', url])
  })

  test('goes to a URL object, with the given headers', async () => {
    const request = await received((address) => new URL(address), { headers: { 'X-Class': '4b' } })
    expect(request.headers['x-class']).toBe('4b')
  })

  test.each(['minLength', 'maxLength', 'timeoutMs'])('a negative %s is refused at once', (option) => {
    const error = refusal(() => fromService('/word', { [option]: -1 }))
    expect(error).toMatchObject({ code: 'invalid-option', params: { option } })
  })
})

describe('a failure', () => {
  test.each([
    ['before the headers', hang],
    ['in the body', (_request, response) => response.write('ca')],
  ])('a hang %s times out', async (_, handler) => {
    const { url } = await serve(handler)
    const timeout = { code: 'service-timeout', params: { timeoutMs: 100 } }
    await expect(ask(url, { timeoutMs: 100 })).rejects.toMatchObject(timeout)
  })

  test('the time limit is 5 seconds unless given', async () => {
    const { url } = await serve(hang)
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    const word = ask(url)
    vi.advanceTimersByTime(5000)
    await expect(word).rejects.toMatchObject({ code: 'service-timeout', params: { timeoutMs: 5000 } })
  })

  test('a refused or broken connection is unreachable', async () => {
    const { url: broken } = await serve((_request, response) => response.write('ca', () => response.destroy()))
    for (const url of [await closedPort(), broken]) {
      await expect(ask(url)).rejects.toMatchObject({ code: 'service-unreachable' })
    }
  })

  test("an abort rejects with the signal's reason, closes the connection, and does not fall back", async () => {
    const { server, url } = await serve(hang)
    const controller = new AbortController()
    const word = ask(url, { fallback: ['dog'], timeoutMs: Infinity }, { signal: controller.signal })
    const [, response] = await once(server, 'request')
    const closed = once(response, 'close')
    controller.abort('left the page')
    await expect(word).rejects.toBe('left the page')
    await closed
  })

  test('a signal that is already aborted rejects too', async () => {
    const { url } = await serve(replying('cat'))
    await expect(ask(url, {}, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' })
  })
})

describe('the fallback', () => {
  test.each([
    ['an error status', replying('', 'text/plain', 500)],
    ['an HTML page', replying('<html></html>', 'text/html')],
    ['an unplayable word', replying('кот')],
    ['a hang', hang],
  ])('serves after %s', async (_, handler) => {
    expect(await ask((await serve(handler)).url, { fallback: ['dog'], timeoutMs: 200 })).toBe('dog')
  })

  test.each([{ minLength: 4 }, { maxLength: 2 }])('serves when the word is outside %o', async (lengths) => {
    const { url } = await serve(replying('cat'))
    await expect(ask(url, lengths)).rejects.toMatchObject({ code: 'service-bad-reply' })
    expect(await ask(url, { ...lengths, fallback: () => 'spare' })).toBe('spare')
  })

  test('as a list, keeps to the lengths', async () => {
    const options = { fallback: ['ox', 'lion', 'giraffe'], minLength: 3, maxLength: 5 }
    const url = await closedPort()
    for (const index of [0, 1, 2]) expect(await ask(url, options, { index })).toBe('lion')
  })

  test('as a source, gets the request, and only while the service is down', async () => {
    const replies = [replying('', 'text/plain', 503), replying('cat')]
    const { url } = await serve((request, response) => replies.shift()(request, response))
    const fallback = vi.fn(async () => 'dog')
    const source = fromService(url, { fallback })
    const request = { index: 3, alphabet: english, seed: 'x' }
    expect([await source(request), await source(request)]).toEqual(['dog', 'cat'])
    expect(fallback.mock.calls).toEqual([[request]])
  })
})
