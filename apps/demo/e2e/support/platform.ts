import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Page } from '@playwright/test'
import { strFromU8 } from 'fflate'
import { PORT } from './site.js'
import { expect } from './test.js'

const ADDRESS = `http://localhost:${PORT}/platform/`
const RUNTIME = readFileSync(createRequire(import.meta.url).resolve('scorm-again/scorm12'), 'utf8')

/** What Moodle takes, where scorm-again takes more. A name that is not here must not be set at all. */
const LIMITS = {
  'cmi.suspend_data': /^[^]{0,4096}$/,
  'cmi.core.score.raw': /^(100|\d{1,2}(\.\d{1,2})?)$/,
  'cmi.core.score.min': /^0(\.01)?$/,
  'cmi.core.score.max': /^(100|99\.99)$/,
  'cmi.core.lesson_status': /^(incomplete|completed|browsed)$/,
  'cmi.core.exit': /^(suspend)?$/,
  'cmi.core.session_time': /^\d{2,4}:\d\d:\d\d$/,
  'cmi.interactions.n.id': /^[!-~]{1,255}$/,
  'cmi.interactions.n.type': /^(fill-in|performance)$/,
  'cmi.interactions.n.result': /^(correct|wrong|neutral)$/,
  'cmi.interactions.n.student_response': /^[^]{0,255}$/,
  'cmi.interactions.n.correct_responses.0.pattern': /^[^]{0,255}$/,
}

/**
 * In the platform's page: scorm-again checks each call, and what is stored follows Moodle. That marks a value as sent
 * before its request goes out, never sends an unchanged one, answers "true" while offline, completes an untouched
 * attempt on LMSFinish, and opens a completed attempt only for review.
 */
function startRuntime({ stored, forceCompleted }) {
  const isReview = /completed|passed|failed/.test(stored.core?.lesson_status)
  const runtime = new window.Scorm12API({ logLevel: 5 })
  runtime.loadFromJSON({ cmi: { ...stored, core: { ...(isReview && { lesson_mode: 'review' }), ...stored.core } } })
  const { lesson_mode: _, ...core } = stored.core ?? {}
  const visit = (window.visit = { stored: structuredClone({ ...stored, core }), calls: [], refuse: undefined })
  const [values, sent] = [new Map(), new Map()]

  function commit() {
    const changed = [...values].filter(([name, value]) => sent.get(name) !== value)
    for (const [name, value] of changed) sent.set(name, value)
    if (changed.length === 0 || !navigator.onLine || isReview) return 'true'
    if (visit.refuse === 'LMSCommit') return 'false'
    for (const [name, value] of changed) {
      const path = name.split('.').slice(1)
      path.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}), visit.stored)[path.at(-1)] = value
    }
    if (forceCompleted && visit.stored.core.score?.raw) visit.stored.core.lesson_status = 'completed'
    return 'true'
  }

  function call(method, name, value) {
    if (method === 'LMSCommit') return commit()
    if (method === 'LMSFinish') {
      if (runtime.cmi.core.lesson_status === 'not attempted') values.set('cmi.core.lesson_status', 'completed')
      return commit()
    }
    const answer = runtime[method](name, value)
    if (method === 'LMSSetValue' && answer === 'true') values.set(name, value)
    return answer
  }

  const methods = ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish', 'LMSGetLastError']
  const wrap =
    (method) =>
    (...given) => {
      if (visit.refuse && visit.refuse === given[0]) return 'false'
      const answer = call(method, ...given)
      if (method !== visit.refuse) visit.calls.push({ method, values: given, answer })
      return answer
    }
  window.API = Object.fromEntries(methods.map((method) => [method, wrap(method)]))
}

/** A learning platform that serves a package's files, two frames down, as Moodle may. */
export async function platformWith(page: Page, files: Record<string, Uint8Array>) {
  const start = /<resource [^>]*href="([^"]+)"/.exec(strFromU8(files['imsmanifest.xml']))[1]
  const frame = (source) =>
    `<!doctype html><body style="margin:0"><iframe style="border:0;width:100%;height:99vh" src="${source}"></iframe>`
  const pages = { ...files, '': '<!doctype html><title>Platform</title>', player: frame(start) }
  await page.context().route(`${ADDRESS}**`, (route) => {
    const body = Buffer.from(pages[route.request().url().slice(ADDRESS.length)])
    return route.fulfill({ contentType: 'text/html', body })
  })

  async function prepare(stored, forceCompleted) {
    await page.goto(ADDRESS)
    await page.addScriptTag({ content: RUNTIME })
    await page.evaluate(startRuntime, { stored, forceCompleted })
  }

  return {
    /** Opens the package for a pupil of whom this was stored. */
    async launch(stored = {}, { forceCompleted = false } = {}) {
      await prepare(stored, forceCompleted)
      await page.evaluate((html) => (document.body.outerHTML = html), frame('player'))
      const game = page.frameLocator('iframe').frameLocator('iframe')
      await game.locator('.hangman-gallows').click()
      return game
    },
    async launchInWindow() {
      await prepare({})
      const [popup] = await Promise.all([page.waitForEvent('popup'), page.evaluate((name) => void open(name), start)])
      await popup.locator('.hangman-gallows').click()
      return popup
    },
    stored: () => page.evaluate(() => window.visit.stored),
    /** Refuses a method, or every call about a name. */
    refuse: (name) => page.evaluate((value) => (window.visit.refuse = value), name),
    /** Closes the package, checks every call of the visit, and gives what is stored. */
    async leave() {
      await page.evaluate(() => document.querySelector('iframe').remove())
      const { stored, calls } = await page.evaluate(() => window.visit)
      const methods = calls.map(({ method }) => method)
      // An attempt that has no status yet must not be finished.
      const finish = stored.core.lesson_status ? calls.length - 1 : -1
      expect([methods.lastIndexOf('LMSInitialize'), methods.indexOf('LMSFinish')]).toEqual([0, finish])
      expect(calls.filter(({ method, answer }) => answer === 'false' && method !== 'LMSFinish')).toEqual([])
      const sets = calls.filter(({ method }) => method === 'LMSSetValue').map(({ values }) => values)
      const isTaken = ([name, value]) => typeof value === 'string' && LIMITS[name.replace(/\d+/, 'n')]?.test(value)
      expect(sets.filter((set) => !isTaken(set))).toEqual([])
      return { ...stored, wasWritten: sets.length > 0 || undefined }
    },
  }
}
