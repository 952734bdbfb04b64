import type { HTMLAttributes } from 'react'
import type { LanguageProps } from './language.js'

/** The props that all parts share. DOM attributes go to the part's root element. */
export interface PartProps extends LanguageProps, Omit<HTMLAttributes<HTMLDivElement>, 'children'> {}

/** Joins a part's class name and the app's `className`. */
export const classes = (own: string, { className }: { className?: string }): string =>
  className ? `${own} ${className}` : own

/** A part's props, with the data props made optional, since a Board can provide them. */
export type InBoard<Props, Name extends keyof Props> = Omit<Props, Name> & Partial<Pick<Props, Name>>
