// Somebody else's site. `/page?html=` answers with that markup, and `/` with the scenes of hangman-react's tests.
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { bundleElement } from '../../../../scripts/element/bundle.js'

const HEAD =
  '<meta name="viewport" content="width=device-width"><title>A host page</title><link rel="icon" href="data:,">'
const SCENES = '<main></main><script src="/hangman-element.js"></script><script src="/scenes.js"></script>'
const scripts = {
  '/hangman-element.js': await bundleElement(),
  '/scenes.js': readFileSync(new URL('scenes.js', import.meta.url), 'utf8'),
}

createServer((request, response) => {
  const { pathname, searchParams: query } = new URL(request.url, 'http://host')
  if (pathname in scripts) return response.setHeader('Content-Type', 'text/javascript').end(scripts[pathname])
  if (!['/', '/page'].includes(pathname)) return response.writeHead(404).end()
  if (query.has('policy')) response.setHeader('Content-Security-Policy', query.get('policy'))
  response.setHeader('Content-Type', `text/html; charset=${query.get('charset') ?? 'utf-8'}`)
  response.end(`<!doctype html><html lang="en"><head>${HEAD}</head><body>${query.get('html') ?? SCENES}`)
}).listen(Number(process.argv[2]), '127.0.0.1')
