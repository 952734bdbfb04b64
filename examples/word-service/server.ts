import type { RequestListener } from 'node:http'

const words = ['sun', 'comet', 'planet', 'eclipse', 'asteroid', 'telescope']

export const handle: RequestListener = (request, response) => {
  const query = new URL(request.url ?? '', 'http://localhost').searchParams
  const [min, max] = [Number(query.get('min')), Number(query.get('max') ?? Infinity)]
  const fitting = words.filter(({ length }) => length >= min && length <= max)
  const word = fitting[Math.floor(Math.random() * fitting.length)]
  response.writeHead(word ? 200 : 500, { 'content-type': 'application/json' })
  response.end(JSON.stringify({ word, hint: 'Look up at the sky' }))
}
