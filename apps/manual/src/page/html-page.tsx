import { useContext, useLayoutEffect, useState } from 'react'
import { ThemeContext } from './theme-context.js'

/** Runs a whole HTML page in a frame that is as high as the page, and has the toolbar's theme. */
export function HtmlPage({ html }: { html: string }) {
  const theme = useContext(ThemeContext)
  const [page, setPage] = useState<HTMLElement>()
  const [height, setHeight] = useState<number>()

  useLayoutEffect(() => page?.style.setProperty('color-scheme', theme), [page, theme])
  useLayoutEffect(() => {
    if (!page) return undefined
    const observer = new ResizeObserver(() => setHeight(page.offsetHeight))
    observer.observe(page)
    return () => observer.disconnect()
  }, [page])

  return (
    <iframe
      title="The page below"
      srcDoc={html}
      height={height}
      onLoad={({ currentTarget }) => setPage(currentTarget.contentDocument?.documentElement)}
    />
  )
}
