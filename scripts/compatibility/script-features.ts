import { ts } from 'ts-morph'
import { isKnown, type Use } from './support.js'

const isBuiltIn = (declaration: ts.Declaration) => /\/lib\.[\w.]+\.d\.ts$/.test(declaration.getSourceFile().fileName)

/** The paths that a built-in may have: TypeScript and the data name interfaces and static members differently. */
function pathsOf(name: string, owner?: string): string[] {
  const roots = ['api', 'javascript.builtins', 'javascript.builtins.Intl']
  if (!owner) return [...roots, 'api.Window'].map((root) => `${root}.${name}`)
  const type = owner
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^IteratorObject$/, 'Iterator')
    .replace(/^(Big)?(Ui|I)nt\d+Array$/, (array) =>
      isKnown(`javascript.builtins.${array}.${name}`) ? array : 'TypedArray',
    )
  return roots.flatMap((root) => [`${root}.${type}.${name}`, `${root}.${type}.${name}_static`])
}

/** The name of the interface, or of the global object, that declares a member. */
function ownerOf({ parent }: ts.Declaration): string | undefined {
  if (ts.isInterfaceDeclaration(parent)) return parent.name.text
  return ts.isTypeLiteralNode(parent) && ts.isVariableDeclaration(parent.parent)
    ? parent.parent.name.getText()
    : undefined
}

/** A type and all that it extends. The data lists the members of a mixin under the interfaces that take it in. */
function lineageOf(type: ts.Type): string[] {
  const own = type.getNonNullableType()
  if (own.isUnionOrIntersection()) return own.types.flatMap(lineageOf)
  return [own.getSymbol()?.name ?? '', ...(own.getBaseTypes() ?? []).flatMap(lineageOf)]
}

/** The object that a name is a member of, after a dot or in a destructuring. */
function receiverOf(name: ts.Identifier): ts.Node | undefined {
  const { parent } = name
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) return parent.expression
  const isKey = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name
  return isKey && ts.isObjectBindingPattern(parent.parent) ? parent.parent : undefined
}

/** Whether the code allows for the feature's absence on the spot: `element.method?.()` or `typeof Feature`. */
function isGuarded(name: ts.Identifier): boolean {
  const whole = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name
  const { parent } = whole
  const mayBeOptional = ts.isCallExpression(parent) || ts.isPropertyAccessExpression(parent)
  return ts.isTypeOfExpression(parent) || (mayBeOptional && parent.expression === whole && !!parent.questionDotToken)
}

function featureOf(name: ts.Identifier, checker: ts.TypeChecker): string | undefined {
  const receiver = receiverOf(name)
  const type = receiver && checker.getTypeAtLocation(receiver).getNonNullableType()
  const symbol = type ? checker.getApparentType(type).getProperty(name.text) : checker.getSymbolAtLocation(name)
  const declaration = symbol?.declarations?.find(isBuiltIn)
  if (!declaration) return undefined
  const owners = type ? [ownerOf(declaration), ...lineageOf(type)] : []
  return [...owners.filter(Boolean), undefined].flatMap((owner) => pathsOf(name.text, owner)).find(isKnown)
}

/** The browser's globals and members that a file uses without a guard. Types tell an array's `at` from any other. */
export function scriptFeatures(file: ts.SourceFile, checker: ts.TypeChecker): Use[] {
  const uses: Use[] = []
  function visit(node: ts.Node) {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return
    const feature = ts.isIdentifier(node) && !isGuarded(node) && featureOf(node, checker)
    if (feature) uses.push({ feature, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 })
    node.forEachChild(visit)
  }
  visit(file)
  return uses
}
