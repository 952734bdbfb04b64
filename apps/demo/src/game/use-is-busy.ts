import { useSyncExternalStore } from 'react'

function subscribe(listener: () => void): () => void {
  const dialogs = new MutationObserver(listener)
  dialogs.observe(document.body, { subtree: true, attributeFilter: ['open'] })
  for (const type of ['focusin', 'focusout']) document.addEventListener(type, listener)
  return () => {
    dialogs.disconnect()
    for (const type of ['focusin', 'focusout']) document.removeEventListener(type, listener)
  }
}

const isBusy = () => document.querySelector('dialog[open], [data-pauses]:focus') !== null

/** Whether the player cannot attend to the game: a dialog is open, or a field with `data-pauses` has the focus. */
export const useIsBusy = (): boolean => useSyncExternalStore(subscribe, isBusy)
