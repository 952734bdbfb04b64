import { XmlElement } from '@rgrove/parse-xml'

// Programs choose their own prefixes, so names are compared without them.
const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1)

/** An element's name, without its prefix. */
export const nameOf = (element: XmlElement): string => withoutPrefix(element.name)

/** An element's child elements, optionally only those with one name. */
export const childrenOf = (element: XmlElement | undefined, name?: string): XmlElement[] =>
  element?.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || nameOf(child) === name),
  ) ?? []

/** The first element at the end of a path of names. */
export const childOf = (element: XmlElement | undefined, ...path: string[]): XmlElement | undefined =>
  path.reduce((parent, name) => childrenOf(parent, name)[0], element)

/** Finds the outermost descendants with one of these names, such as a table's rows inside any row groups. */
export const within = (element: XmlElement | undefined, ...names: string[]): XmlElement[] =>
  childrenOf(element).flatMap((child) => (names.includes(nameOf(child)) ? child : within(child, ...names)))

/** An attribute's value, whatever its prefix. */
export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  const attributes = element?.attributes ?? {}
  return attributes[name] ?? Object.entries(attributes).find(([key]) => withoutPrefix(key) === name)?.[1]
}

/** The attribute `val` at the end of a path of names, where Microsoft Office keeps most settings. */
export const valueOf = (element: XmlElement | undefined, ...path: string[]): string | undefined =>
  attributeOf(childOf(element, ...path), 'val')

/** Finds a style by its id, followed by the styles that it inherits from. */
export type StyleLookup = (id?: string) => XmlElement[]

/** Makes the lookup for Word's styles or OpenDocument's, which name their id and their parent differently. */
export function styleLookup(styles: XmlElement[]): StyleLookup {
  const byId = new Map(styles.map((style) => [attributeOf(style, 'styleId') ?? attributeOf(style, 'name'), style]))
  function chain(id?: string, depth = 0): XmlElement[] {
    const style = id && depth < 10 ? byId.get(id) : undefined
    return style
      ? [style, ...chain(valueOf(style, 'basedOn') ?? attributeOf(style, 'parent-style-name'), depth + 1)]
      : []
  }
  return chain
}

/** Whether a setting such as `<strike/>` is present and not turned off. */
export const isOn = (setting?: XmlElement): boolean =>
  setting !== undefined && !/^(0|false|off)$/.test(valueOf(setting) ?? '')
