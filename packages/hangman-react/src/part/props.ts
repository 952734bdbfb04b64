import type { HTMLAttributes } from 'react'
import type { LanguageProps } from './language.js'

/** The props of a part that draws its own content. DOM attributes go to its element. */
export interface PartProps extends LanguageProps, Omit<HTMLAttributes<HTMLDivElement>, 'children'> {}

/** A part's own class, then the host's. */
export const classes = (own: string, { className }: { className?: string }): string =>
  className ? `${own} ${className}` : own
