// The page around a game. A server and a worker have none.

interface Page extends EventTarget {
  visibilityState: string
}

const pageOf = (): Page | undefined => Reflect.get(globalThis, 'document')

/** Whether the tab is in the background, or is being closed. */
export const isPageHidden = (): boolean => pageOf()?.visibilityState === 'hidden'

/** Calls back when the tab is hidden or shown. It returns the function that unsubscribes. */
export function watchPage(listener: () => void): () => void {
  const page = pageOf()
  page?.addEventListener('visibilitychange', listener)
  return () => page?.removeEventListener('visibilitychange', listener)
}
