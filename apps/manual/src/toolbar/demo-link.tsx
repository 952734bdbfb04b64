// Storybook compiles its toolbar with the classic JSX transform.
import React from 'react'
import { useTheme } from 'storybook/theming'

const isUnderDemo = /\/storybook\/(index\.html)?$/.test(location.pathname)

/** Leads back to the demo. Where the manual is served alone, it leads to the page that says how to start one. */
export function DemoLink(): React.ReactNode {
  const { barSelectedColor } = useTheme()
  return (
    <a
      href={isUnderDemo ? '../' : './?path=/docs/teachers-and-players-the-demo-site--docs'}
      style={{ padding: 6, color: barSelectedColor, fontSize: 13, fontWeight: 700 }}
    >
      Demo
    </a>
  )
}
