import { useEffect } from 'react'
import { useMakerMessages } from './use-maker-messages.js'

const hold = (event: Event) => event.preventDefault()

/** For a draft that the browser cannot keep: says so, and has the browser ask before the page is left. */
export function UnsavedWarning() {
  const t = useMakerMessages()
  useEffect(() => {
    addEventListener('beforeunload', hold)
    return () => removeEventListener('beforeunload', hold)
  }, [])
  return (
    <p className="notice warning" role="status">
      {t('unsaved')}
    </p>
  )
}
