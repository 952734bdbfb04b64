// The page scrolls inside a frame, so the browser does not restore its position after Back or a reload. This does.
import { NAVIGATE_URL } from 'storybook/internal/core-events'
import { addons } from 'storybook/preview-api'
import { PLACE_OPENED } from './place.js'

/** The window that has the address bar. */
const host = frameElement ? parent : window

const pageInAddress = () => /[?&](?:path=\/docs\/|id=)([\w-]+)/.exec(decodeURIComponent(host.location.search))?.[1]
const isPageShown = () => document.querySelector(`main[data-page="${pageInAddress()}"]`) !== null

/** Names the current history entry. Storybook's router numbers the entries in `idx`. */
const entryKey = () => `manual-scroll:${host.history.state?.idx}:${pageInAddress()}`

const wasReloaded = () =>
  host.performance.getEntriesByType('navigation').some((entry) => Reflect.get(entry, 'type') !== 'navigate')

/** The entry that the reader came back to. Any other opens at its section, or at the top. */
let returnedTo = wasReloaded() ? entryKey() : undefined

/** Games and frames can still change the page's height, so the target is kept in view until the reader scrolls. */
let held: { scroll: () => void; top: number; height: number } | undefined

function hold(scroll: () => void) {
  scroll()
  held = { scroll, top: scrollY, height: document.body.scrollHeight }
}

/** A browser that blocks storage throws on any access. Positions are then not kept. */
function withStorage<T>(access: (storage: Storage) => T): T | null {
  try {
    return access(sessionStorage)
  } catch {
    return null
  }
}

function savePosition() {
  if (isPageShown()) withStorage((storage) => storage.setItem(entryKey(), String(scrollY)))
}

/** Scrolls to where the reader left this history entry, or else to the section in the address. */
export function restoreScroll(): void {
  if (!isPageShown()) return
  const saved = returnedTo === entryKey() ? withStorage((storage) => storage.getItem(entryKey())) : null
  const section = saved === null && document.getElementById(decodeURIComponent(host.location.hash.slice(1)))
  returnedTo = undefined
  hold(() => (section ? section.scrollIntoView() : scrollTo(0, Number(saved))))
  savePosition()
}

export function trackScroll(): void {
  const channel = addons.getChannel()
  // On this event Storybook scrolls to the address's section, also after Back.
  channel.removeAllListeners(NAVIGATE_URL)
  channel.on(PLACE_OPENED, restoreScroll)
  history.scrollRestoration = 'manual'

  host.addEventListener('popstate', () => {
    returnedTo = entryKey()
    restoreScroll()
  })
  addEventListener('scroll', () => {
    if (held?.height === document.body.scrollHeight && held.top !== scrollY) held = undefined
    savePosition()
  })
  new ResizeObserver(() => held && isPageShown() && hold(held.scroll)).observe(document.body)
}
