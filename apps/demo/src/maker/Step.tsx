import { useId, type ReactNode } from 'react'

/** One numbered card of the maker. */
export function Step({ number, title, children }: { number: number; title: string; children: ReactNode }) {
  const id = useId()
  return (
    <section className="card stack" aria-labelledby={id}>
      <h2 id={id} className="maker-step">
        <span aria-hidden>{number}</span>
        {title}
      </h2>
      {children}
    </section>
  )
}
