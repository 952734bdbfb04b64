import { lazy, type ComponentType } from 'react'
import type { IconName } from '../ui/icon.js'
import type { Messages } from './messages/en.js'

/** What a page is given. */
export interface PageProps {
  /** The address after the page's own name: `abc` for `#/make/abc`. */
  rest: string
}

interface Route {
  /** The first part of the address. */
  path: string
  Page: ComponentType<PageProps>
  /** The page's label and icon in the navigation, if it has a place there. */
  tab?: keyof Messages & IconName
  /** Shows the page without the site's header. */
  bare?: boolean
}

const ClassPage = lazy(() => import('../class/class-page.js'))

/** Every page of the site, in the order of the navigation. Each loads when it is first opened. */
export const ROUTES: readonly Route[] = [
  { path: '', tab: 'play', Page: lazy(() => import('../play/play-page.js')) },
  { path: 'daily', tab: 'daily', Page: lazy(() => import('../daily/daily-page.js')) },
  { path: 'make', tab: 'make', Page: lazy(() => import('../maker/maker-page.js')) },
  { path: 'duel', tab: 'duel', Page: lazy(() => import('../duel/duel-page.js')) },
  { path: 'guess', tab: 'guess', Page: lazy(() => import('../solver/guess/guess-page.js')) },
  { path: 'game', Page: ClassPage },
  { path: 'embed', Page: ClassPage, bare: true },
]
