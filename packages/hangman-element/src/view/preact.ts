import { options } from 'preact'
import { partOf } from './parts.js'

/**
 * Sets `textContent`, as React does. A browser that translates the page replaces text nodes, and Preact would keep
 * updating the detached ones.
 */
function setTextWhole(props: Record<string, unknown>): void {
  if (typeof props.children !== 'string' && typeof props.children !== 'number') return
  props.textContent = props.children
  delete props.children
}

/**
 * Adds `part` and `textContent` to the elements that Preact renders. The script bundles its own Preact, so the page's
 * is not affected.
 */
export function adaptPreact(): void {
  // oxlint-disable-next-line typescript/unbound-method -- a hook of Preact's has no `this`
  const asReact = options.vnode
  options.vnode = (node) => {
    asReact?.(node)
    if (typeof node.type !== 'string') return
    const props: Record<string, unknown> = node.props
    props.part = partOf(props)
    setTextWhole(props)
  }
}
