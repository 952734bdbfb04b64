import { useRef, useState } from 'react'
import { openId } from '../lists/open-list.js'
import { takeFiles, type Receipt, type Target } from './intake.js'

/** What is being read, and what there is to tell of the last thing that came. That goes when another list is opened. */
export function useReceipts(listId: string, target: Target) {
  const [told, setTold] = useState<{ listId: string; receipts: Receipt[] }>()
  const [reading, setReading] = useState(0)
  const stop = useRef(new AbortController())
  if (told && told.listId !== listId) setTold(undefined)

  const tell = (receipts: Receipt[]) => setTold({ listId: openId(), receipts })

  async function readFiles(files: readonly File[]): Promise<Receipt[]> {
    const { signal } = stop.current
    tell([])
    setReading((count) => count + 1)
    const receipts = await takeFiles(files, target, signal)
    setReading((count) => count - 1)
    if (!signal.aborted) tell(receipts)
    return receipts
  }

  function stopReading() {
    stop.current.abort()
    stop.current = new AbortController()
  }

  return { receipts: told?.receipts ?? [], isReading: reading > 0, tell, readFiles, stopReading }
}
