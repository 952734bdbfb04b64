// Runs in Storybook's own window, which has the address bar and the history.
import { GLOBALS_UPDATED, NAVIGATE_URL } from 'storybook/internal/core-events'
import { buildArgsParam } from 'storybook/internal/router'
import type { API } from 'storybook/manager-api'
import { OPEN_PLACE, PLACE_OPENED, type Place } from './place.js'

const paramOf = (name: string) => new URLSearchParams(location.search).get(name)

/** Storybook's own `selectStory` would put the toolbar's choices after the hash, where they break the section's id. */
function navigate(api: API, path: string, globals: string | null, section: string) {
  const search = `?path=${path}${globals ? `&globals=${globals}` : ''}`
  const replace = path === paramOf('path') && section === sectionInAddress()
  // Storybook ignores an address that has a hash and the current query, but takes the hash alone.
  api.navigateUrl(search === location.search ? `#${section}` : search + (section && `#${section}`), { replace })
}

const sectionInAddress = () => decodeURIComponent(location.hash.slice(1)).replace(/&.*/, '')

/** Goes to a place without a reload, so that the toolbar's choices stay. It adds at most one history entry. */
export function openPlace(api: API, { page, section = '' }: Place): void {
  navigate(api, `/docs/${page}`, paramOf('globals'), section)
  api.emit(PLACE_OPENED)
}

export function keepHistory(api: API): void {
  api.on(OPEN_PLACE, (place: Place) => openPlace(api, place))

  // Storybook rewrites the address for each new page and each change in the toolbar. If the address has a hash, it
  // either adds a second history entry, through NAVIGATE_URL, or appends the toolbar's choices to the hash.
  api.getChannel()?.removeAllListeners(NAVIGATE_URL)
  api.on(GLOBALS_UPDATED, ({ initialGlobals, userGlobals }) => {
    const path = paramOf('path')
    if (path?.startsWith('/docs/') && location.hash)
      navigate(api, path, buildArgsParam(initialGlobals, userGlobals), sectionInAddress())
  })
}
