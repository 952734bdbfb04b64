import { useSyncExternalStore } from 'react'

function subscribe(listener: () => void): () => void {
  const dialogs = new MutationObserver(listener)
  dialogs.observe(document.body, { subtree: true, attributeFilter: ['open'] })
  document.addEventListener('visibilitychange', listener)
  return () => {
    dialogs.disconnect()
    document.removeEventListener('visibilitychange', listener)
  }
}

const isAway = () => document.hidden || document.querySelector('dialog[open]') !== null

/** Whether the game is out of the player's sight: in a hidden tab, or behind a dialog. */
export const useIsAway = (): boolean => useSyncExternalStore(subscribe, isAway)
