import { readFileSync } from 'node:fs'
import type { Plugin } from 'vite'
import { OLDEST } from '../../../scripts/compatibility/oldest.js'
import { LANGUAGE_CODES } from '../src/language/codes.js'

const BROWSERS = `Safari ${OLDEST.safari} (iOS ${OLDEST.safari_ios}), Chrome ${OLDEST.chrome}, Firefox ${OLDEST.firefox}`

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8')
const textIn = (code: string): string => JSON.parse(read(`../src/language/catalogs/${code}.json`)).site.oldBrowser

/** Writes the notice into the page itself, since a browser that needs it may fail to parse the site's scripts. */
export const oldBrowserNotice: Plugin = {
  name: 'hangman:old-browser-notice',
  transformIndexHtml() {
    const texts = Object.fromEntries(LANGUAGE_CODES.map((code) => [code, textIn(code)]))
    const call = `noticeIfTooOld(${JSON.stringify(texts)}, ${JSON.stringify(BROWSERS)})`
    return [{ tag: 'script', injectTo: 'body', children: `(function () {\n${read('notice.js')}\n${call}\n})()` }]
  },
}
