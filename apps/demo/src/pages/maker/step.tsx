import { useId, useRef, type MouseEvent, type ReactNode } from 'react'

/** One numbered card of the maker. When a button in it goes away by being pressed, its heading takes the focus. */
export function Step({ number, title, children }: { number: number; title: string; children: ReactNode }) {
  const id = useId()
  const heading = useRef<HTMLHeadingElement>(null)

  function keepFocus({ target }: MouseEvent) {
    requestAnimationFrame(() => {
      const isGone = target instanceof Element && !target.isConnected
      if (isGone && document.activeElement === document.body) heading.current?.focus({ preventScroll: true })
    })
  }

  return (
    <section className="card stack" aria-labelledby={id} onClickCapture={keepFocus}>
      <h2 ref={heading} id={id} tabIndex={-1} className="maker-step">
        <span aria-hidden>{number}</span>
        {title}
      </h2>
      {children}
    </section>
  )
}
