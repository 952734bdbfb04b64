import type { ReactNode } from 'react'

export interface Heading {
  id: string
  text: string
}

export const addressOf = (page: string, anchor?: string) => `./?path=/docs/${page}${anchor ? `#${anchor}` : ''}`

/** A page's column of text, and beside it the list of its sections. */
export function Article({ id, headings, children }: { id: string; headings: Heading[]; children: ReactNode }) {
  return (
    <>
      <main data-page={id}>{children}</main>
      {headings.length > 1 && (
        <nav className="manual-sections" aria-label="On this page">
          <strong>On this page</strong>
          {headings.map((heading) => (
            <a key={heading.id} href={addressOf(id, heading.id)} target="_top">
              {heading.text}
            </a>
          ))}
        </nav>
      )}
    </>
  )
}
