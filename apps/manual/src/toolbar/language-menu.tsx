// Storybook compiles its toolbar with the classic JSX transform.
import React from 'react'
import { useGlobals, useGlobalTypes, useStorybookApi, useStorybookState } from 'storybook/manager-api'
import { useTheme } from 'storybook/theming'
import type { LANGUAGES } from './languages.js'

/** The toolbar's language. It is absent from a page that it would not change, and off for a story that sets its own. */
export function LanguageMenu(): React.ReactNode {
  const [{ lang }, setGlobals, ofStory] = useGlobals()
  const languages: typeof LANGUAGES | undefined = useGlobalTypes().lang?.languages
  const page = useStorybookApi().resolveStory(useStorybookState().storyId)
  const { color, appBorderColor, barBg } = useTheme()
  if (!languages || page?.tags.includes('one-language')) return null

  return (
    <select
      aria-label="Language"
      value={lang}
      disabled={'lang' in ofStory}
      onChange={({ target }) => setGlobals({ lang: target.value })}
      style={{
        width: 'min(11em, 26vw)',
        height: 28,
        border: `1px solid ${appBorderColor}`,
        borderRadius: 4,
        background: barBg,
        color: color.defaultText,
        fontSize: 13,
      }}
    >
      {languages.map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ))}
    </select>
  )
}
