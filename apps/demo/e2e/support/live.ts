import { join } from 'node:path'
import type { BrowserContext, Page } from '@playwright/test'
import { findChromium } from '../../../../scripts/browsers.js'
import { startServerProcess } from '../../../../scripts/server-process.js'
import { linkCode } from './link.js'
import { pause, press } from './player.js'
import { DIST } from './site.js'
import { test as base, expect } from './test.js'

/** A made-up name for this machine. Over plain HTTP it is no secure context, like a school's own server. */
const HOST = 'school.test'

/** The real command with the built site, on a database in a folder. It keeps its port when it is started again. */
function serverIn(folder: string, key: string) {
  let running: Awaited<ReturnType<typeof startServerProcess>>
  const server = {
    port: '0',
    async start() {
      const flags = ['--port', server.port, '--database', join(folder, 'rooms.sqlite'), '--site', DIST]
      running = await startServerProcess(flags, { env: { HANGMAN_CREATE_KEY: key } })
      server.port = running.port
    },
    kill: () => running.kill(),
  }
  return server
}

const launch = findChromium()

/** `test` with a `server`, and `device()`, which opens a page in a browser context of its own. */
export const test = base.extend<{ createKey: string; server; device: (options?) => Promise<Page> }>({
  launchOptions: {
    ...launch,
    args: [...(launch.args ?? []), `--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'],
  },
  createKey: ['', { option: true }],
  server: async ({ scratch, createKey }, run) => {
    const server = serverIn(scratch, createKey)
    await server.start()
    await run(server)
    await server.kill()
  },
  device: async ({ browser, server }, run) => {
    const contexts: BrowserContext[] = []
    const faults: string[] = []
    await run(async (options) => {
      const context = await browser.newContext({ baseURL: `http://${HOST}:${server.port}/`, ...options })
      contexts.push(context)
      context.on('weberror', (error) => faults.push(`uncaught ${error.error().stack}`))
      context.on('request', (request) => /\/api\/rooms./.test(request.url()) && faults.push(request.url()))
      return context.newPage()
    })
    for (const context of contexts) await context.close()
    expect(faults).toEqual([])
  },
})

/** A small phone. */
export const PHONE = { viewport: { width: 320, height: 640 } }

/** Opens a room for these words from the maker, and returns the code on the teacher's screen. */
export async function openRoom(teacher: Page, mode: string, words, rules = {}) {
  await teacher.goto(`#/make/${linkCode(words, rules)}`)
  await press(teacher, 'Play live')
  await pause(teacher)
  await teacher.getByRole('radio', { name: mode }).check()
  await press(teacher, 'Open the room')
  return teacher.locator('.host-code').innerText()
}

/** Joins by a link, and returns the page. */
export async function joinAs(page: Page, address: string, name: string) {
  await page.goto(address)
  await page.getByLabel('Your name').fill(name)
  await page.keyboard.press('Enter')
  return page
}

/** Presses a button that asks first, and confirms. */
export async function confirm(page: Page, name: string) {
  await pause(page)
  await press(page, name)
  await pause(page)
  await page.getByRole('dialog').getByRole('button', { name }).click()
}

/** The players on the teacher's screen. */
export const players = (teacher: Page) => teacher.locator('.host-players li')

/** Checks the names and scores in the list's table. */
export const expectTable = (teacher: Page, rows: RegExp[]) =>
  expect(teacher.locator('.results-table tbody tr')).toHaveText(rows, { timeout: 30_000 })
