import { DocsContext, type DocsContainerProps } from '@storybook/addon-docs/blocks'
import { startTransition, useLayoutEffect, type ComponentType } from 'react'
import { createRoot, type Root } from 'react-dom/client'
import { restoreScroll } from '../navigation/scroll.js'
import { LocaleContext, localeOf } from '../toolbar/languages.js'
import { ThemeContext } from './theme-context.js'
import './page.css'

type Context = DocsContainerProps['context']

// Storybook has no public API that gives the toolbar's choices to a page without a story.
const globalsOf = (context: Context): { lang: string; theme: string } => Reflect.get(context, 'store').userGlobals.get()

/** Wraps every page of the manual in the toolbar's theme and language. */
function Frame({ context, Page }: { context: Context; Page: ComponentType }) {
  const { lang, theme } = globalsOf(context)
  useLayoutEffect(restoreScroll, [context])
  return (
    <DocsContext value={context}>
      <LocaleContext value={localeOf(lang)}>
        <ThemeContext value={theme}>
          <div className="manual" data-theme={theme}>
            <Page />
          </div>
        </ThemeContext>
      </LocaleContext>
    </DocsContext>
  )
}

let root: Root | undefined
let shown: { context?: Context; key: number } = { key: 0 }

/** Without this, a program that fails to download would leave an empty page. */
function showError(error: unknown) {
  console.error(error)
  root?.render(
    <p role="alert" className="manual" data-theme={shown.context && globalsOf(shown.context).theme}>
      This page could not be shown. Check your connection and reload. {String(error)}
    </p>,
  )
}

/**
 * Renders the docs pages. Storybook's own renderer remounts the page after each change in the toolbar, which loses
 * whatever the reader has typed or played. This one remounts only for a new page, which has a new `context`.
 */
export const renderer = {
  render(context: Context, { page }: { page: ComponentType }, element: HTMLElement): void {
    if (context !== shown.context) shown = { context, key: shown.key + 1 }
    root ??= createRoot(element, { onUncaughtError: showError })
    // The old page stays on screen while the new one loads its programs or its language.
    startTransition(() => root?.render(<Frame key={shown.key} context={context} Page={page} />))
  },
  unmount(): void {
    root?.unmount()
    root = undefined
  },
}
