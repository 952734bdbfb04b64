import { useEffect, useState } from 'react'
import { isAddress } from '../../game/link/clues.js'

/** As many as a worksheet holds. A list of thousands would keep the connection busy for minutes. */
const MAX_CHECKED = 300
/** A host that stalls raises no error of its own. */
const PATIENCE_MS = 20_000

/** Loads the pictures at some addresses. Says which did not load, and whether any is still on its way. */
export function usePictures(images: readonly (string | undefined)[]): { broken: string[]; isLoading: boolean } {
  const addresses = [...new Set(images)].filter((image): image is string => isAddress(image)).slice(0, MAX_CHECKED)
  const [hasLoaded, setLoaded] = useState<Record<string, boolean>>({})
  const key = addresses.join(' ')

  useEffect(() => {
    const stop = new AbortController()
    const timers = (key ? key.split(' ') : []).map((address) => {
      const timer = setTimeout(() => settle(false), PATIENCE_MS)
      function settle(loaded: boolean) {
        clearTimeout(timer)
        setLoaded((before) => ({ ...before, [address]: loaded }))
      }
      const image = new Image()
      image.addEventListener('load', () => settle(true), { signal: stop.signal })
      image.addEventListener('error', () => settle(false), { signal: stop.signal })
      image.src = address
      return timer
    })
    return () => {
      stop.abort()
      timers.forEach(clearTimeout)
    }
  }, [key])

  return {
    broken: addresses.filter((address) => hasLoaded[address] === false),
    isLoading: addresses.some((address) => hasLoaded[address] === undefined),
  }
}
