import { useSyncExternalStore } from 'react'

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener)
  return () => removeEventListener('hashchange', listener)
}

/** The address within the site: `daily` for `#/daily`. It lives in the fragment, which a static host never sees. */
export const useAddress = (): string => useSyncExternalStore(subscribe, () => location.hash.replace(/^#\/?/, ''))

/** The full link to an address within the site, to send to someone else. */
export const linkTo = (address: string): string => `${location.origin}${location.pathname}#/${address}`

/** Whether the site runs on this computer, so that its links open on no other. */
export const isLocal = (): boolean => /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])$/.test(location.hostname)
