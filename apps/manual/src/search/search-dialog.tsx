// Storybook compiles its toolbar with the classic JSX transform.
import React, { useRef, useState, type KeyboardEvent } from 'react'
import { useStorybookApi } from 'storybook/manager-api'
import { openPlace } from '../navigation/history.js'
import { addressOf, opensElsewhere } from '../navigation/place.js'
import { createSearch, type Hit } from './search.js'
import { Dialog, OpenButton } from './styles.js'

const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 }

const Marked = ({ text, matches }: { text: string; matches: RegExp }) =>
  text.split(matches).map((part, place) => (place % 2 === 1 ? <mark key={place}>{part}</mark> : part))

/** The arrows move through the field and the results. Storybook's toolbar must not get the keys too. */
function moveFocus(event: KeyboardEvent<HTMLElement>) {
  event.stopPropagation()
  const step = ARROWS[event.key]
  if (!step) return
  event.preventDefault()
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a')]
  stops[stops.findIndex((stop) => stop === event.target) + step]?.focus()
}

/** The toolbar's button that searches the full text of the manual. The text is fetched when it is first pressed. */
export function SearchDialog(): React.ReactNode {
  const api = useStorybookApi()
  const dialog = useRef<HTMLDialogElement>(null)
  const [query, setQuery] = useState('')
  const [search, setSearch] = useState<ReturnType<typeof createSearch>>()
  const [hasFailed, setHasFailed] = useState(false)
  const hits = search?.(query) ?? []

  function open() {
    dialog.current?.showModal()
    dialog.current?.querySelector('input')?.select()
    if (search) return
    setHasFailed(false)
    fetch('search.json')
      .then((response) => response.json())
      .then((passages) => setSearch(() => createSearch(passages)))
      .catch(() => setHasFailed(true))
  }

  function choose(event: React.SyntheticEvent, hit?: Hit) {
    event.preventDefault()
    if (!hit) return
    dialog.current?.close()
    openPlace(api, hit)
  }

  function status() {
    if (hasFailed) return 'The search could not be loaded. Check your connection, and open it again.'
    if (!search) return 'Loading…'
    return query.trim() && hits.length === 0 ? `Nothing was found for “${query}”.` : ''
  }

  return (
    <>
      <OpenButton type="button" aria-label="Search" aria-haspopup="dialog" onClick={open}>
        <svg viewBox="0 0 14 14" aria-hidden>
          <path d="M6 1.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Zm3.2 7.7L13 13" />
        </svg>
        <span>Search</span>
      </OpenButton>
      <Dialog
        ref={dialog}
        aria-label="Search the manual"
        onKeyDown={moveFocus}
        onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
      >
        <form role="search" onSubmit={(event) => choose(event, hits[0])}>
          <input
            type="search"
            aria-label="Search the manual"
            placeholder="Search the manual"
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </form>
        <p role="status">{status()}</p>
        <ul key={query}>
          {hits.map((hit) => (
            <li key={addressOf(hit)}>
              <a href={addressOf(hit)} onClick={(event) => opensElsewhere(event) || choose(event, hit)}>
                <strong>
                  {hit.title !== hit.pageName && `${hit.pageName} › `}
                  <Marked text={hit.title} matches={hit.matches} />
                </strong>
                <Marked text={hit.excerpt} matches={hit.matches} />
              </a>
            </li>
          ))}
        </ul>
      </Dialog>
    </>
  )
}
