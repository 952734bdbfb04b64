import { useMessages } from '../../../language/messages.js'
import { useStore } from '../../../storage/store.js'
import { isBlank } from '../draft/draft.js'
import { bringBackEarlier, earlierStore, forgetEarlier } from '../draft/saved-drafts.js'

/** Offers back the list, with its edits, that a new one took the place of. */
export function EarlierList() {
  const t = useMessages('maker')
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
