import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CustomElementDeclaration, Package } from 'custom-elements-manifest/schema.js'
import { Project, type JSDocableNode, type PropertySignature } from 'ts-morph'
import { PARTS } from '../../packages/hangman-element/src/view/parts.js'
import { element, react } from '../packaging/packages.js'

const descriptionOf = (node: JSDocableNode) => node.getJsDocs()[0]?.getDescription().trim()

const describe = (property: PropertySignature) => ({
  name: property.getName().replaceAll("'", ''),
  description: descriptionOf(property),
  type: { text: property.getTypeNodeOrThrow().getText() },
})

/** The custom-elements manifest, from which editors complete the tag. It is read off the element's types. */
export function manifestOf(path: string): Package {
  const types = new Project().addSourceFileAtPath(join(element.folder, 'src/types.ts'))
  const own = types.getInterfaceOrThrow('HangmanGameElement')
  const settings = types.getInterfaceOrThrow('HangmanSettings').getProperties().map(describe)
  const styles = readFileSync(join(react.folder, 'src/styles.css'), 'utf8')

  const declaration: CustomElementDeclaration = {
    kind: 'class',
    customElement: true,
    name: own.getName(),
    tagName: 'hangman-game',
    description: descriptionOf(own),
    attributes: settings
      .filter(({ name }) => name !== 'storage' && name !== 'onSave')
      .map((each) => ({ ...each, name: each.name.replace(/[A-Z]/g, '-$&').toLowerCase(), fieldName: each.name })),
    members: [
      ...settings.map((setting) => ({ kind: 'field' as const, ...setting })),
      ...own.getProperties().map((property) => ({ kind: 'field' as const, readonly: true, ...describe(property) })),
      ...own.getMethods().map((method) => ({
        kind: 'method' as const,
        name: method.getName(),
        description: descriptionOf(method),
        parameters: method.getParameters().map((parameter) => ({
          name: parameter.getName(),
          optional: parameter.isOptional(),
          type: { text: parameter.getTypeNodeOrThrow().getText() },
        })),
      })),
    ],
    events: types.getInterfaceOrThrow('HangmanEventMap').getProperties().map(describe),
    cssParts: Object.values(PARTS),
    cssProperties: [...new Set(styles.match(/--hangman-[a-z-]+/g))].sort().map((name) => ({ name })),
  }
  const definition = { kind: 'custom-element-definition', name: 'hangman-game' } as const
  const exports = [{ ...definition, declaration: { name: declaration.name } }]
  return {
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path, declarations: [declaration], exports }],
  }
}
