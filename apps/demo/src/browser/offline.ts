import { useSyncExternalStore } from 'react'

const changes = new EventTarget()
let next: ServiceWorker | null = null

/** Installs the service worker. A later version waits until every tab is closed, or until the player asks for it. */
export async function keepOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('./sw.js')
    const look = () => {
      next = registration.active && registration.waiting
      changes.dispatchEvent(new Event('change'))
    }
    const watch = () => registration.installing?.addEventListener('statechange', look)
    registration.addEventListener('updatefound', watch)
    watch()
    look()

    // A new version takes over every tab at once, and deletes the files that the old one has yet to load.
    let hadVersion = Boolean(registration.active)
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (hadVersion) location.reload()
      hadVersion = true
    })
  } catch {
    // Over plain HTTP, or with storage blocked, the site still works online.
  }
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener('change', listener)
  return () => changes.removeEventListener('change', listener)
}

function update(): void {
  if (next?.state === 'installed') next.postMessage({ type: 'SKIP_WAITING' })
  else location.reload()
}

/** While a new version waits, the way to reload the site's tabs into it. */
export const useUpdate = (): (() => void) | null => useSyncExternalStore(subscribe, () => next && update)
