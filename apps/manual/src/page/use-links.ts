import { useEffect } from 'react'
import { NAVIGATE_URL } from 'storybook/internal/core-events'

/** The section that the next page opens at. At first it is in the address of Storybook's own window. */
let wanted = decodeURIComponent((frameElement ? parent : window).location.hash.slice(1))

function showWanted() {
  document.getElementById(wanted)?.scrollIntoView()
  wanted = ''
}

/** Lets a link open a page of the manual without a reload, so that the toolbar's choices stay, and at its section. */
export function useLinks(channel: { emit: (event: string, address: string) => void }): void {
  useEffect(showWanted, [])
  useEffect(() => {
    function follow(event: MouseEvent) {
      const href = event.target instanceof Element ? event.target.closest('a')?.getAttribute('href') : undefined
      const [, address, page, section = ''] = /^\.\/(\?path=\/docs\/([^#]+)#?(.*))/.exec(href ?? '') ?? []
      if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return
      event.preventDefault()
      wanted = section
      if (document.querySelector(`main[data-page="${page}"]`)) showWanted()
      channel.emit(NAVIGATE_URL, address)
    }
    document.addEventListener('click', follow)
    return () => document.removeEventListener('click', follow)
  }, [channel])
}
