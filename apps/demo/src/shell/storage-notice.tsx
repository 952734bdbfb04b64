import { useState } from 'react'
import { Icon } from '../controls/icon.js'
import { useMessages } from '../language/messages.js'
import { tabStorage, useHasRefused } from '../storage/site-storage.js'
import { storageKey } from '../storage/store.js'

const TOLD = storageKey('told-unsaved')

/** Says that the browser does not keep the saves. Once closed, it stays away for as long as the tab lasts. */
export function StorageNotice() {
  const t = useMessages('site')
  const hasRefused = useHasRefused()
  const [wasTold, setWasTold] = useState(() => tabStorage.getItem(TOLD) !== null)

  function close() {
    tabStorage.setItem(TOLD, 'yes')
    setWasTold(true)
    document.querySelector<HTMLElement>('.hangman')?.focus({ preventScroll: true })
  }

  if (!hasRefused || wasTold) return null
  return (
    <p role="alert" className="notice warning site-notice">
      {t('unsaved')}
      <button type="button" className="button quiet" aria-label={t('close')} onClick={close}>
        <Icon name="close" />
      </button>
    </p>
  )
}
