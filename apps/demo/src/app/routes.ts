import { lazy, type ComponentType } from 'react'
import type { IconName } from '../ui/Icon.js'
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

const ClassPage = lazy(() => import('../class/ClassPage.js'))

/** Every page of the site, in the order of the navigation. Each loads when it is first opened. */
export const ROUTES: readonly Route[] = [
  { path: '', tab: 'play', Page: lazy(() => import('../play/PlayPage.js')) },
  { path: 'daily', tab: 'daily', Page: lazy(() => import('../daily/DailyPage.js')) },
  { path: 'make', tab: 'make', Page: lazy(() => import('../maker/MakerPage.js')) },
  { path: 'duel', tab: 'duel', Page: lazy(() => import('../duel/DuelPage.js')) },
  { path: 'guess', tab: 'guess', Page: lazy(() => import('../solver/guess/GuessPage.js')) },
  { path: 'game', Page: ClassPage },
  { path: 'embed', Page: ClassPage, bare: true },
]
