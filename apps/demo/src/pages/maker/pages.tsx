import { useState } from 'react'
import { useMessages } from '../../language/messages.js'

const PAGE_LENGTH = 10

/** One page of a list, and the way to turn to another. Only a page is ever drawn, however long the list. */
export function usePages<Item>(items: readonly Item[]) {
  const [wanted, turnTo] = useState(0)
  const last = Math.max(0, Math.ceil(items.length / PAGE_LENGTH) - 1)
  const page = Math.min(wanted, last)
  const start = page * PAGE_LENGTH
  const showItem = (index: number) => turnTo(Math.floor(index / PAGE_LENGTH))
  return { shown: items.slice(start, start + PAGE_LENGTH), start, total: items.length, page, last, turnTo, showItem }
}

/** The buttons that turn the pages. At either end a button keeps the focus, and does nothing. */
export function Pages({ shown, start, total, page, last, turnTo }: ReturnType<typeof usePages>) {
  const t = useMessages('maker')
  if (last === 0) return null
  const button = (name: 'previous' | 'next', to: number) => (
    <button
      type="button"
      className="button"
      aria-label={t(name)}
      aria-disabled={to === page}
      onClick={() => turnTo(to)}
    >
      {/* Right-to-left text mirrors these by itself. */}
      {name === 'next' ? '›' : '‹'}
    </button>
  )
  return (
    <div className="maker-pages">
      {button('previous', Math.max(0, page - 1))}
      <span role="status">{t('range', { first: start + 1, last: start + shown.length, total })}</span>
      {button('next', Math.min(last, page + 1))}
    </div>
  )
}
