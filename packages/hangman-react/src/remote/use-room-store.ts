import type { JoinOptions, RoomSnapshot, RoomStore } from 'hangman-core/remote'
import { useEffect, useState, useSyncExternalStore } from 'react'
import { useErrorReport } from '../game/use-error-report.js'

/**
 * Connects to a room while the component is mounted, and returns its snapshot with its actions. It connects again when
 * the options change by value, so an inline `storage` or `init` restarts nothing.
 */
export function useRoomStore<Options extends JoinOptions, Snapshot extends RoomSnapshot, Actions>(
  connect: (options: Options) => RoomStore<Snapshot> & Actions,
  options: Options,
) {
  const headers = [...new Headers(options.init?.headers)]
  const key = JSON.stringify({ ...options, storage: undefined, headers })
  const [connection, setConnection] = useState(() => ({ key, store: connect(options) }))
  if (connection.key !== key) setConnection({ key, store: connect(options) })

  const { start, stop, subscribe, getSnapshot, ...actions } = connection.store
  const snapshot = useSyncExternalStore(subscribe, getSnapshot, getSnapshot)
  useEffect(() => {
    start()
    return stop
  }, [start, stop])
  useErrorReport(snapshot.error)
  return { ...snapshot, ...actions }
}
