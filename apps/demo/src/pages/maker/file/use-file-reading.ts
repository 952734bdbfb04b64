import type { FileOptions } from 'hangman-files'
import { useEffect, useState } from 'react'
import type { Source } from '../draft/draft.js'
import type { Reading } from '../draft/reading.js'
import { ask } from './ask.js'

interface Done {
  base64: string
  options: FileOptions
  reading: Reading
}

/** What a file holds. While other choices are being tried on it, that is its last reading, and `pending` says so. */
export function useFileReading(source: Source, options: FileOptions): { reading?: Reading; pending: boolean } {
  const base64 = source.kind === 'file' ? source.base64 : undefined
  const [done, setDone] = useState<Done>()
  useEffect(() => {
    if (base64 === undefined) return undefined
    const stop = new AbortController()
    void ask({ file: base64, options }, stop.signal).then((answer) => {
      if (answer) setDone({ base64, options, reading: answer.reading })
    })
    return () => stop.abort()
  }, [base64, options])

  const last = done?.base64 === base64 ? done : undefined
  return { reading: last?.reading, pending: base64 !== undefined && last?.options !== options }
}
