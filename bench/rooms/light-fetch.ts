import { Agent, request } from 'node:http'
import { json } from 'node:stream/consumers'

const agent = new Agent({ keepAlive: true, maxFreeSockets: Infinity })

/** As much of `fetch` as the client uses. Node's own takes more CPU than the server does, and would be the limit. */
export const lightFetch = (url: string, { method, body, signal }: RequestInit) =>
  new Promise((resolve, reject) => {
    const headers = { 'content-type': 'application/json' }
    request(url, { method, headers, agent, signal: signal ?? undefined }, (response) => {
      resolve({ status: response.statusCode, json: () => json(response) })
    })
      .on('error', reject)
      .end(body as string)
  })
