// The part of `document` that a game uses. Servers and workers have no `document`.

interface Page extends EventTarget {
  visibilityState: string
}

const pageOf = (): Page | undefined => Reflect.get(globalThis, 'document')

/** Whether the tab is in the background, or is being closed. */
export const isPageHidden = (): boolean => pageOf()?.visibilityState === 'hidden'

/** Calls `listener` when the tab is hidden or shown. Returns a function that unsubscribes. */
export function watchPage(listener: () => void): () => void {
  const page = pageOf()
  page?.addEventListener('visibilitychange', listener)
  return () => page?.removeEventListener('visibilitychange', listener)
}
