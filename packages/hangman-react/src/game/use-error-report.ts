import { useEffect } from 'react'

declare const process: { env: { NODE_ENV?: string } }

function isDevelopment(): boolean {
  try {
    // Bundlers replace this expression. Without a bundler, `process` is undefined and this throws.
    return process.env.NODE_ENV !== 'production'
  } catch {
    return false
  }
}

// StrictMode runs each effect twice.
const reported = new WeakSet<Error>()

/** Logs the game's error to the console in development. The player sees only a short label. */
export function useErrorReport(error: Error | undefined): void {
  useEffect(() => {
    if (!error || reported.has(error) || !isDevelopment()) return
    reported.add(error)
    console.error(`hangman: ${error.message}`, error)
  }, [error])
}
