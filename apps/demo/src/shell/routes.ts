import { lazy, type ComponentType } from 'react'
import type { IconName } from '../controls/icon.js'
import type { PageProps } from '../controls/page.js'
import type { MessageKey } from '../language/translate.js'
import PlayPage from '../pages/play/play-page.js'

interface Route {
  /** The first part of the address. */
  path: string
  Page: ComponentType<PageProps>
  /** The page's label and icon in the navigation, if it has a place there. */
  tab?: MessageKey<'site'> & IconName
  /** In place of the site's header: one with only the settings that a link leaves to the player, or none. */
  header?: 'pupil' | 'none'
}

const ClassPage = lazy(() => import('../pages/class/class-page.js'))

/**
 * Every page of the site, in the order of the navigation. Each loads when it is first opened, but Play comes with the
 * shell: the parts that it shares with other pages would be many small files, which compress worse than one.
 */
export const ROUTES: readonly Route[] = [
  { path: '', tab: 'play', Page: PlayPage },
  { path: 'daily', tab: 'daily', Page: lazy(() => import('../pages/daily/daily-page.js')) },
  { path: 'make', tab: 'make', Page: lazy(() => import('../pages/maker/maker-page.js')) },
  { path: 'duel', tab: 'duel', Page: lazy(() => import('../pages/duel/duel-page.js')) },
  { path: 'guess', tab: 'guess', Page: lazy(() => import('../pages/guess/guess-page.js')) },
  { path: 'about', Page: lazy(() => import('../pages/about/about-page.js')) },
  { path: 'game', Page: ClassPage, header: 'pupil' },
  { path: 'embed', Page: ClassPage, header: 'none' },
  { path: 'teams', Page: lazy(() => import('../pages/teams/teams-page.js')), header: 'pupil' },
  { path: 'join', Page: lazy(() => import('../pages/join/join-page.js')), header: 'pupil' },
  { path: 'friend', Page: lazy(() => import('../pages/join/friend-page.js')) },
  { path: 'host', Page: lazy(() => import('../pages/maker/live/host-page.js')), header: 'pupil' },
  { path: 'result', Page: lazy(() => import('../pages/result/result-page.js')) },
]
