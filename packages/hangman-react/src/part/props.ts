import type { HTMLAttributes } from 'react'
import type { LanguageProps } from './use-part.js'

/** The props of a part that draws its own content. DOM attributes go to its element. */
export interface PartProps extends LanguageProps, Omit<HTMLAttributes<HTMLDivElement>, 'children'> {}
