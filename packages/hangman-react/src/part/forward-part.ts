import { forwardRef } from 'react'
import type { ForwardRefExoticComponent, ForwardRefRenderFunction, PropsWithoutRef, RefAttributes } from 'react'

/** A part's props, with its data prop made optional, since a Board can provide it. */
type InBoard<Props, Name extends keyof Props> = Omit<Props, Name> & Partial<Pick<Props, Name>>

/**
 * `forwardRef` for a part whose data prop may be left out. JSX accepts either signature. `ComponentProps` reads the
 * last one, so a wrapper that is typed that way can still rely on the prop.
 */
export function forwardPart<Element, Props, Name extends keyof Props>(
  render: ForwardRefRenderFunction<Element, PropsWithoutRef<InBoard<Props, Name>>>,
) {
  return forwardRef(render) as ForwardRefExoticComponent<InBoard<Props, Name> & RefAttributes<Element>> &
    ForwardRefExoticComponent<Props & RefAttributes<Element>>
}
