import { XmlElement } from '@rgrove/parse-xml'

// Programs choose their own prefixes, so names are compared without them.
const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1)

/** An element's name. */
export const nameOf = (element: XmlElement): string => withoutPrefix(element.name)

/** The elements directly in another, or only those of one name. */
export const childrenOf = (element: XmlElement | undefined, name?: string): XmlElement[] =>
  element?.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || nameOf(child) === name),
  ) ?? []

/** The first element at the end of a path of names. */
export const childOf = (element: XmlElement | undefined, ...path: string[]): XmlElement | undefined =>
  path.reduce((parent, name) => childrenOf(parent, name)[0], element)

/** The outermost elements of these names at any depth, as a row is in its table whatever groups it. */
export const within = (element: XmlElement | undefined, ...names: string[]): XmlElement[] =>
  childrenOf(element).flatMap((child) => (names.includes(nameOf(child)) ? child : within(child, ...names)))

/** An attribute's value. */
export function attributeOf(element: XmlElement | undefined, name: string): string | undefined {
  const attributes = element?.attributes ?? {}
  return attributes[name] ?? Object.entries(attributes).find(([key]) => withoutPrefix(key) === name)?.[1]
}

/** The attribute `val` at the end of a path of names, where Microsoft Office keeps most settings. */
export const valueOf = (element: XmlElement | undefined, ...path: string[]): string | undefined =>
  attributeOf(childOf(element, ...path), 'val')

/** Whether a setting such as `<strike/>` is there, and is not turned off. */
export const isOn = (setting?: XmlElement): boolean =>
  setting !== undefined && !/^(0|false|off)$/.test(valueOf(setting) ?? '')
