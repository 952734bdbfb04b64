import { useEffect } from 'react'

declare const process: { env: { NODE_ENV?: string } }

function isDevelopment(): boolean {
  try {
    // A bundler writes the value in. Without one there is no `process`.
    return process.env.NODE_ENV !== 'production'
  } catch {
    return false
  }
}

// StrictMode runs each effect twice.
const reported = new WeakSet<Error>()

/** Tells the developer, in the console, why no word was dealt. The player is only told that there is none. */
export function useErrorReport(error: Error | undefined): void {
  useEffect(() => {
    if (!error || reported.has(error) || !isDevelopment()) return
    reported.add(error)
    console.error(`hangman: ${error.message}`, error)
  }, [error])
}
