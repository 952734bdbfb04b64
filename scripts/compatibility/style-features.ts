import { parse, walk, type Block, type CssNode, type Declaration, type WalkContext } from 'css-tree'
import { featuresIn, isKnown, type Use } from './support.js'

// The data files a function under the type that it gives, and most units under a family.
const FUNCTION_HOMES = ['css.types', ...featuresIn('css.types')]
const UNIT_FAMILIES = [
  { units: /^cq/, name: 'container_query_length_units' },
  { units: /^dv/, name: 'viewport_percentage_units_dynamic' },
  { units: /^sv/, name: 'viewport_percentage_units_small' },
  { units: /^lv/, name: 'viewport_percentage_units_large' },
]

/** The paths that a node may have in the data. */
function pathsOf(node: CssNode, { declaration, rule }: WalkContext): string[] {
  const property = `css.properties.${declaration?.property}`
  switch (node.type) {
    case 'Rule':
      return rule ? ['css.selectors.nesting'] : []
    case 'Atrule':
      return [`css.at-rules.${node.name}`, ...(rule ? ['css.selectors.nesting'] : [])]
    case 'Feature':
      return [`css.at-rules.media.${node.name}`]
    case 'FeatureRange':
      return ['css.at-rules.media.range_syntax']
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      // A prefixed one is meant for a single engine.
      return node.name.startsWith('-') ? [] : [`css.selectors.${node.name}`]
    case 'Declaration':
      return node.property.startsWith('-') ? [] : [`css.properties.${node.property}`]
    case 'Identifier':
      return [`${property}.${node.name}`]
    case 'Function': {
      const isRelative = node.children.first?.type === 'Identifier' && node.children.first.name === 'from'
      const path = FUNCTION_HOMES.map((home) => `${home}.${node.name}`).find(isKnown) ?? `${property}.${node.name}`
      return isRelative ? [path, `${path}.relative_syntax`] : [path]
    }
    case 'Dimension':
      return [`css.types.length.${UNIT_FAMILIES.find(({ units }) => units.test(node.unit))?.name ?? node.unit}`]
    default:
      return []
  }
}

function prefixesBeside({ property }: Declaration, block: Block | null): string[] {
  const declared = block?.children.toArray().flatMap((node) => (node.type === 'Declaration' ? node.property : []))
  return ['-webkit-', '-moz-'].filter((prefix) => declared?.includes(prefix + property))
}

/** The features that a stylesheet uses outside `@supports`. */
export function styleFeatures(css: string): Use[] {
  const uses: Use[] = []
  const sheet = parse(css, {
    positions: true,
    parseCustomProperty: true,
    // The parser reads a nested rule only if it starts with "&".
    onParseError({ line }, unread) {
      if (unread.type === 'Raw' && unread.value.includes('{')) uses.push({ feature: 'css.selectors.nesting', line })
    },
  })
  walk(sheet, function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip
    const declaration = node.type === 'Declaration' ? node : this.declaration
    const prefixes = declaration ? prefixesBeside(declaration, this.block) : []
    for (const feature of pathsOf(node, this).filter(isKnown)) {
      uses.push({ feature, line: node.loc?.start.line ?? 0, prefixes })
    }
    return undefined
  })
  return uses
}
