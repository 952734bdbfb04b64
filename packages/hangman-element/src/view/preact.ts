import { options } from 'preact'
import { partOf } from './parts.js'

/**
 * A browser that translates the page replaces text nodes. Preact would go on writing to the old one, where React sets
 * the element's whole text.
 */
function setTextWhole(props: Record<string, unknown>): void {
  if (typeof props.children !== 'string' && typeof props.children !== 'number') return
  props.textContent = props.children
  delete props.children
}

/** Adapts the elements that Preact draws. This Preact is the script's own, so no page's is touched. */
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
