import { Agent, request } from 'node:http'
import { json } from 'node:stream/consumers'

const agent = new Agent({ keepAlive: true, maxFreeSockets: Infinity })

/** Each request that carried moves: when it was sent, how long it took, and its status. One that failed has none. */
export const moveRequests: { sentAt: number; ms: number; status?: number }[] = []

/** As much of `fetch` as the client uses. Node's own takes more CPU than the server does, and would be the limit. */
export const lightFetch = (url: string, { method, body, signal }: RequestInit) =>
  new Promise((resolve, reject) => {
    const headers = { 'content-type': 'application/json' }
    const sentAt = performance.now()
    function record(status?: number): void {
      if ((body as string).includes('"type":"move"'))
        moveRequests.push({ sentAt, ms: performance.now() - sentAt, status })
    }
    request(url, { method, headers, agent, signal: signal ?? undefined }, (response) => {
      record(response.statusCode)
      resolve({ status: response.statusCode, json: () => json(response) })
    })
      .on('error', (error) => {
        record()
        reject(error)
      })
      .end(body as string)
  })
