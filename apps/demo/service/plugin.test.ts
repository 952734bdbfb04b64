import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { english } from 'hangman-core/alphabets'
import { fromService } from 'hangman-core'
import { build, createServer, preview } from 'vite'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { dictionary } from './dictionary.js'
import { wordService } from './plugin.js'

const root = realpathSync(mkdtempSync(join(tmpdir(), 'word-service-')))
const site = () => ({
  root,
  base: '/hangman/',
  configFile: false,
  logLevel: 'silent',
  plugins: [wordService()],
  server: { host: '127.0.0.1', port: 0, ws: false, watch: null },
  preview: { port: 0 },
})
const built = (file) => readFileSync(join(root, 'dist', file), 'utf8')

beforeAll(async () => {
  writeFileSync(join(root, 'index.html'), '<script type="module" src="./page.js"></script>')
  writeFileSync(join(root, 'page.js'), `new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })`)
  writeFileSync(join(root, 'worker.js'), `import { words } from 'virtual:dictionary'; postMessage(words)`)
  await build(site())
})
afterAll(() => rmSync(root, { recursive: true }))

describe.each([
  ['dev', async () => (await createServer(site())).listen()],
  ['preview', () => preview(site())],
])('the %s server', (_, start) => {
  let server, origin
  beforeAll(async () => {
    server = await start()
    origin = `http://127.0.0.1:${server.httpServer.address().port}`
  })
  afterAll(() => server.close())

  const get = (query, options) => fetch(`${origin}/api/word${query}`, options)
  const draw = (query) => Promise.all(Array.from({ length: 30 }, async () => (await get(query)).text()))

  test('answers one word of the dictionary as plain text that is never cached', async () => {
    const response = await get('')
    expect(response.status).toBe(200)
    expect(response.headers.get('content-type')).toBe('text/plain; charset=utf-8')
    expect(response.headers.get('cache-control')).toBe('no-store')
    expect(dictionary()).toContain(await response.text())
  })

  test('draws at random', async () => {
    expect(new Set(await draw('')).size).toBeGreaterThan(20)
  })

  test.each([
    ['', /^[a-z]{7,}$/],
    ['?min=5&max=10', /^[a-z]{5,10}$/],
    ['?min=3&max=3', /^[a-z]{3}$/],
    ['?max=7', /^[a-z]{7}$/],
    ['?min=17', /^[a-z]{17,}$/],
    ['?min=0&max=04&other=x', /^[a-z]{3,4}$/],
    [`?max=${'9'.repeat(400)}`, /^[a-z]{7,}$/],
  ])('keeps to the limits of query %#', async (query, pattern) => {
    for (const word of await draw(query)) expect(word).toMatch(pattern)
  })

  test.each(['?max=6', '?min=9&max=8', '?min=0&max=0', '?min=99', '?min=99999999999999999999999'])(
    'has no word for %s: 500',
    async (query) => {
      const response = await get(query)
      expect([response.status, await response.text()]).toEqual([500, expect.stringContaining('min is 7 unless given')])
    },
  )

  test.each(['', 'five', '-1', '1.5', '1e1', '0x10', '+5', '5%0A', '%', '٥', '<b>'])(
    'refuses the limit "%s": 400',
    async (limit) => {
      for (const name of ['min', 'max']) {
        const response = await get(`?${name}=${limit}`)
        expect([response.status, await response.text()]).toEqual([
          400,
          `${name} is not a whole number. Use digits only, as in ${name}=8.`,
        ])
      }
    },
  )

  test('refuses a repeated limit: 400', async () => {
    const response = await get('?min=5&min=6')
    expect([response.status, await response.text()]).toEqual([400, 'min is given more than once. Give it once.'])
  })

  test('answers HEAD, and no method but that and GET', async () => {
    expect((await get('', { method: 'HEAD' })).status).toBe(200)
    const { status, headers } = await get('', { method: 'POST' })
    expect([status, headers.get('allow')]).toEqual([405, 'GET, HEAD'])
  })

  test('serves fromService, under the base of the site too', async () => {
    const source = fromService(`${origin}/hangman/api/word`, { minLength: 4, maxLength: 4 })
    expect(await source({ index: 0, alphabet: english })).toMatch(/^[a-z]{4}$/)
  })

  test('leaves other paths to the site', async () => {
    expect(await (await fetch(`${origin}/hangman/api/words`)).text()).toContain('<script')
  })
})

describe('the built site', () => {
  const script = (name) =>
    built(`assets/${readdirSync(join(root, 'dist/assets')).find((file) => file.startsWith(name))}`)

  test('gives a worker the same dictionary, at under half its size', () => {
    let received
    runInNewContext(script('worker'), { postMessage: (words) => (received = words.join()) })
    expect(received).toBe(dictionary().join())
    expect(script('worker').length).toBeLessThan(received.length / 2)
  })

  test('keeps the dictionary out of the page', () => {
    expect(script('index').length).toBeLessThan(5000)
  })

  test('has the notice of the word list', () => {
    expect(built('SCOWL-NOTICE.txt')).toContain('Kevin Atkinson')
  })
})
