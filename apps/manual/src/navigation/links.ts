import { addons } from 'storybook/preview-api'
import { OPEN_PLACE, opensElsewhere, type Place } from './place.js'

/** Hands each click on a link within the manual to Storybook's window, if the page is inside one. */
export function followLinks(): void {
  document.addEventListener('click', (event) => {
    const href = event.target instanceof Element ? event.target.closest('a')?.getAttribute('href') : undefined
    const [, page, section] = /^\.\/\?path=\/docs\/([^#]+)#?(.*)/.exec(href ?? '') ?? []
    if (!page || !frameElement || opensElsewhere(event)) return
    event.preventDefault()
    addons.getChannel().emit(OPEN_PLACE, { page, section } satisfies Place)
  })
}
