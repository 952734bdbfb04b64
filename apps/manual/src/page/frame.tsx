import { DocsContainer, Unstyled, type DocsContainerProps } from '@storybook/addon-docs/blocks'
import type { ReactNode } from 'react'
import { LocaleContext, localeOf } from '../toolbar/languages.js'
import { themeOf } from '../toolbar/themes.js'
import { useLinks } from './use-links.js'
import './page.css'

type Context = DocsContainerProps['context']

// A page without a story is told the toolbar's choices in no public way.
const globalsOf = (context: Context): Record<string, unknown> => Reflect.get(context, 'store').userGlobals.get()

/** What every page of the manual stands in: the toolbar's colours and language. */
export function Frame({ context, children }: DocsContainerProps & { children?: ReactNode }) {
  const { lang, theme } = globalsOf(context)
  useLinks(context.channel)
  return (
    <DocsContainer context={context} theme={themeOf(theme)}>
      <Unstyled>
        <LocaleContext value={localeOf(lang)}>
          <div className="manual" data-theme={theme}>
            {children}
          </div>
        </LocaleContext>
      </Unstyled>
    </DocsContainer>
  )
}
