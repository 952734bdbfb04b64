import type { ReactNode } from 'react'
import { addressOf } from '../navigation/place.js'

export interface Heading {
  id: string
  text: string
}

/** A page's column of text, and beside it the list of its sections. */
export function Article({ id, headings, children }: { id: string; headings: Heading[]; children: ReactNode }) {
  return (
    <>
      <main data-page={id}>{children}</main>
      {headings.length > 1 && (
        <nav className="manual-sections" aria-label="On this page">
          <strong>On this page</strong>
          {headings.map((heading) => (
            <a key={heading.id} href={addressOf({ page: id, section: heading.id })} target="_top">
              {heading.text}
            </a>
          ))}
        </nav>
      )}
    </>
  )
}
