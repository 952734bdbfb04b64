import { HangmanError } from 'hangman-core'
import { useRef, useState } from 'react'
import { useMessages } from '../../language/messages.js'

/** Says why the server has refused, or did not answer. A cause that has no text here is given in the server's words. */
export function RequestFailure({ error }: { error: unknown }) {
  const t = useMessages('live')
  const { code, message } = error instanceof HangmanError ? error : { code: '', message: String(error) }
  return (
    <p role="alert" className="notice error">
      {t.has(code) ? t(code) : t('refused', { reason: message })}
    </p>
  )
}

/** Runs one request at a time, so that a second press does not repeat it. Render `failure` near the button. */
export function useRequest() {
  const isRunning = useRef(false)
  const [state, setState] = useState<{ isBusy?: boolean; error?: unknown }>({})

  function run(request: () => Promise<unknown>): void {
    if (isRunning.current) return
    isRunning.current = true
    setState({ isBusy: true })
    void request()
      .then(
        () => setState({}),
        (error: unknown) => setState({ error }),
      )
      .finally(() => (isRunning.current = false))
  }

  return { run, isBusy: state.isBusy, failure: state.error !== undefined && <RequestFailure error={state.error} /> }
}
