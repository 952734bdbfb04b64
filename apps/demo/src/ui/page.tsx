import type { ReactNode } from 'react'
import { useSiteMessages } from '../app/use-site-messages.js'

interface PageFrameProps {
  title: string
  /** Fills the screen, for a game. The heading is then for screen readers only. */
  fill?: boolean
  children: ReactNode
}

/** The frame of a page, with its heading and the title of its tab. */
export function Page({ title, fill, children }: PageFrameProps) {
  const t = useSiteMessages()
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
