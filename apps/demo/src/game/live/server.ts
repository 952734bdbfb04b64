import { useEffect, useState } from 'react'
import { createStore, fieldsOf, useStore } from '../../storage/store.js'

/** Where the site's own server has its rooms. A static host serves public/api/rooms, so that asking logs no 404. */
export const ROOMS_URL = new URL('api/rooms', location.href).pathname

/** What the site's server says about its rooms. */
export interface Server {
  canCreate: boolean
  keepDays: number
}

/** The key with which a school's server lets a teacher create rooms. It is empty until she has typed it. */
export const keyStore = createStore('live-key', (data) => (typeof data === 'string' ? data : ''))

/** What a request needs to carry a key. */
export const withKey = (key: string): RequestInit => (key ? { headers: { authorization: `Bearer ${key}` } } : {})

/** Resolves to `null` if the site has no rooms, and to `undefined` if its server does not answer. */
async function askServer(key: string): Promise<Server | null | undefined> {
  try {
    const response = await fetch(ROOMS_URL, { ...withKey(key), cache: 'no-store' })
    if (response.status >= 500) return undefined
    const { protocol, canCreate, keepDays } = fieldsOf(await response.json().catch(() => undefined))
    return protocol ? { canCreate: canCreate === true, keepDays: Number(keepDays) } : null
  } catch {
    return undefined
  }
}

const RETRY_MS = 5000

/** The site's server: `undefined` until it has answered, and `null` on a static host. */
export function useServer(): Server | null | undefined {
  const key = useStore(keyStore)
  const [server, setServer] = useState<Server | null>()
  useEffect(() => {
    let isWanted = true
    async function ask() {
      const answer = isWanted && navigator.onLine ? await askServer(key) : undefined
      if (!isWanted) return
      if (answer === undefined) setTimeout(() => void ask(), RETRY_MS)
      else setServer(answer)
    }
    void ask()
    return () => {
      isWanted = false
    }
  }, [key])
  return server
}
