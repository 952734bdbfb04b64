import { randomInt } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { dictionary } from './dictionary.js'

const DEFAULT_MIN = 7
const METHODS = ['GET', 'HEAD']

function reply(method: string, query: URLSearchParams): [status: number, text: string] {
  if (!METHODS.includes(method)) return [405, 'The word service only answers GET.']
  for (const name of ['min', 'max']) {
    const [limit = '0', repeat] = query.getAll(name)
    if (repeat !== undefined) return [400, `${name} is given more than once. Give it once.`]
    if (!/^\d+$/.test(limit)) return [400, `${name} is not a whole number. Use digits only, as in ${name}=8.`]
  }

  const min = Number(query.get('min') ?? DEFAULT_MIN)
  const max = Number(query.get('max') ?? Infinity)
  const words = dictionary().filter(({ length }) => length >= min && length <= max)
  if (words.length > 0) return [200, words[randomInt(words.length)]!]
  return [500, `No word has such a length. Widen the limits; min is ${DEFAULT_MIN} unless given.`]
}

/** Middleware that answers a request for one of `paths` with a random word, and passes on every other request. */
export function wordRoute(paths: readonly string[]) {
  return ({ url = '', method = '' }: IncomingMessage, response: ServerResponse, next: () => void): void => {
    const [path = ''] = url.split('?', 1)
    if (!paths.includes(path)) return next()

    const [status, text] = reply(method, new URLSearchParams(url.slice(path.length)))
    response.writeHead(status, {
      Allow: METHODS.join(', '),
      'Cache-Control': 'no-store',
      'Content-Type': 'text/plain; charset=utf-8',
    })
    response.end(text)
  }
}
