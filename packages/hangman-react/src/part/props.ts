import type { HTMLAttributes } from 'react'
import type { LanguageProps } from './language.js'

/** The props of a part that draws its own content. DOM attributes go to its element. */
export interface PartProps extends LanguageProps, Omit<HTMLAttributes<HTMLDivElement>, 'children'> {}

/** A part's own class, then the host's. */
export const classes = (own: string, { className }: { className?: string }): string =>
  className ? `${own} ${className}` : own

/** A part's props, of which some may be left out inside a Board. */
export type InBoard<Props, Name extends keyof Props> = Omit<Props, Name> & Partial<Pick<Props, Name>>
