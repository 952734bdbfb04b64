import { useStore } from '../../storage/store.js'
import { bringBackEarlier, earlierStore, forgetEarlier } from '../draft/desk.js'
import { isBlank } from '../draft/draft.js'
import { useMakerMessages } from '../use-maker-messages.js'

/** Offers back the list, with its edits, that a new one took the place of. */
export function EarlierList() {
  const t = useMakerMessages()
  if (isBlank(useStore(earlierStore))) return null
  return (
    <div className="notice row">
      <p>{t('earlier')}</p>
      <button type="button" className="button" onClick={bringBackEarlier}>
        {t('restore')}
      </button>
      <button type="button" className="button" onClick={forgetEarlier}>
        {t('discard')}
      </button>
    </div>
  )
}
