import type { ReactNode } from 'react'
import './title-bar.css'

/** A link's title and a page's own controls, above the game. The page's heading has the title for screen readers. */
export function TitleBar({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="title-bar">
      {title && (
        <p aria-hidden>
          <bdi>{title}</bdi>
        </p>
      )}
      {children}
    </div>
  )
}
