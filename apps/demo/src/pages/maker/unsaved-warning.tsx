import { useEffect } from 'react'
import { useMessages } from '../../language/messages.js'

const hold = (event: Event) => event.preventDefault()

/** For a list that the browser cannot keep: says so, and has the browser ask before the page is left. */
export function UnsavedWarning() {
  const t = useMessages('maker')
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
