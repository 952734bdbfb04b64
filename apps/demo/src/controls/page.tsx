import type { ReactNode } from 'react'
import { useMessages } from '../language/messages.js'

/** What the shell gives a page. */
export interface PageProps {
  /** The address after the page's own name: `abc` for `#/make/abc`. */
  rest: string
}

interface PageFrameProps {
  title: string
  /** Fills the screen, for a game. The heading is then for screen readers only. */
  fill?: boolean
  children: ReactNode
}

/** The frame of a page, with its heading and the title of its tab. */
export function Page({ title, fill, children }: PageFrameProps) {
  const t = useMessages('site')
  return (
    <div className={fill ? 'page-fill' : 'page'}>
      <title>{`${title} · ${t('site')}`}</title>
      <h1 className={fill ? 'visually-hidden' : undefined} dir="auto">
        {title}
      </h1>
      {children}
    </div>
  )
}
