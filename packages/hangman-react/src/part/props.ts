import type { HTMLAttributes } from 'react'
import type { LanguageProps } from './language.js'

/** The props that all parts share. DOM attributes go to the part's root element. */
export interface PartProps extends LanguageProps, Omit<HTMLAttributes<HTMLDivElement>, 'children'> {}

/** Joins a part's class name and the app's `className`. */
export const classes = (own: string, { className }: { className?: string }): string =>
  className ? `${own} ${className}` : own
