import { createServer, type Server } from 'node:http'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import sirv from 'sirv'

/** The sub-folder that the site is served from, as on GitHub Pages. */
export const FOLDER = '/class/hangman/'
/** The port of the static server. */
export const PORT = Number(process.env.DEMO_PORT ?? 4310)
/** The address of the site under test. */
export const SITE = `http://localhost:${PORT}${FOLDER}`
/** The folder of the built site. */
export const DIST = resolve(process.env.DEMO_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url)))

/** A static host with no fallback page and no back end. */
export function staticHost(dist: string): Server {
  const files = sirv(dist, { dev: true })
  return createServer((request, response) => {
    if (!request.url?.startsWith(FOLDER)) return void response.writeHead(404).end()
    request.url = request.url.slice(FOLDER.length - 1)
    files(request, response)
  })
}
