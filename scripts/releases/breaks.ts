import { ts } from 'ts-morph'
import type { Reports } from './reports.js'
import { lostExports, sideBySide, type Pair } from './side-by-side.js'

const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type])
const isOptional = (field: ts.Symbol) => Boolean(field.flags & ts.SymbolFlags.Optional)
const isOurs = ({ declarations }: ts.Symbol) => !declarations?.[0]?.getSourceFile().fileName.includes('/node_modules/')
const isObject = (type: ts.Type) => Boolean(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))

/** The fields that are gone, at any depth. TypeScript lets an optional one go, but a program that names it breaks. */
function lostFields(
  checker: ts.TypeChecker,
  path: string,
  before: ts.Type,
  after: ts.Type,
  outer: ts.Type[] = [],
): string[] {
  if (before === after || outer.includes(before)) return []
  const inside = (inner: string, old: ts.Type, now: ts.Type) => lostFields(checker, inner, old, now, [...outer, before])

  if (before.isUnion() || after.isUnion()) {
    return membersOf(before).flatMap((old) => {
      const matches = membersOf(after).filter((now) => checker.isTypeAssignableTo(old, now))
      const losses = matches.map((now) => lostFields(checker, path, old, now, outer))
      return losses.sort((a, b) => a.length - b.length)[0] ?? []
    })
  }
  if (!isObject(before)) return []

  const [item, newItem] = [before.getNumberIndexType(), after.getNumberIndexType()]
  if (item && newItem) return inside(`${path}[]`, item, newItem)

  const [call, newCall] = [before.getCallSignatures().at(-1), after.getCallSignatures().at(-1)]
  if (call && newCall) {
    const inParameters = call.parameters.flatMap(({ name }, index) =>
      inside(`${path}(${name})`, call.getTypeParameterAtPosition(index), newCall.getTypeParameterAtPosition(index)),
    )
    return [...inParameters, ...inside(`${path}()`, call.getReturnType(), newCall.getReturnType())]
  }

  // What a type of the DOM or of the language holds, such as a promise's value, is in its type arguments.
  if (before.symbol && before.symbol === after.symbol && (before as ts.TypeReference).typeArguments) {
    const now = checker.getTypeArguments(after as ts.TypeReference)
    return checker.getTypeArguments(before as ts.TypeReference).flatMap((old, at) => inside(path, old, now[at] ?? old))
  }

  // An export keeps even the fields that it inherits from React. Deeper down, a type of React's may give way to ours.
  const fields = outer.length === 0 ? before.getProperties() : before.getProperties().filter(isOurs)
  return fields.flatMap((field) => {
    const now = after.getProperty(field.name)
    const inner = `${path}.${field.name}`
    return now ? inside(inner, checker.getTypeOfSymbol(field), checker.getTypeOfSymbol(now)) : [`${inner} is gone`]
  })
}

/** How a type stops working for programs that read it, or for those that build it. */
function changesOf(checker: ts.TypeChecker, path: string, before: ts.Type, after: ts.Type): string[] {
  const isReadable = checker.isTypeAssignableTo(after, before)
  const isBuildable = checker.isTypeAssignableTo(before, after)
  if (isReadable && isBuildable) return []
  return [`${path} ${isReadable ? 'is narrower' : isBuildable ? 'is wider' : 'has another type'}`]
}

function fieldChanges(checker: ts.TypeChecker, { name, released, current }: Pair): string[] {
  // If every field had one type, programs may read any of them as that type: `labels[key].length`.
  const types = released.getProperties().map((field) => checker.getTypeOfSymbol(field))
  const shared = types.length > 1 && new Set(types).size === 1 ? types[0] : undefined

  return current.getProperties().flatMap((field) => {
    const path = `${name}.${field.name}`
    const type = checker.getTypeOfSymbol(field)
    const old = released.getProperty(field.name)
    if (old && isOptional(old) && !isOptional(field)) return [`${path} is now required`]
    if (old) return changesOf(checker, path, checker.getTypeOfSymbol(old), type)
    if (!isOptional(field)) return [`${path} is new and required`]
    const isLikeTheOthers = !shared || checker.isTypeAssignableTo(type, shared)
    return isLikeTheOthers ? [] : [`${name}[key] is no longer always a ${checker.typeToString(shared)}`]
  })
}

function breaksOf(checker: ts.TypeChecker, pair: Pair): string[] {
  const { name, kind, released, current } = pair
  // Programs only use a function or a constant, so it may accept more than it did.
  if (kind === 'value') return checker.isTypeAssignableTo(current, released) ? [] : [`${name} has another type`]
  // The lists of codes are open: a `code` field is a string, and a release may add a code.
  if (name.endsWith('Code')) return checker.isTypeAssignableTo(released, current) ? [] : [`${name} lost a code`]
  const hasFields = isObject(released) && released.getProperties().length > 0 && isObject(current)
  return hasFields ? fieldChanges(checker, pair) : changesOf(checker, name, released, current)
}

/** Each change from one set of API reports to another that can stop a program from compiling. */
export function findBreaks(released: Reports, current: Reports): string[] {
  const lost = lostExports(released, current)
  if (lost.length > 0) return lost.map((name) => `${name} is gone`)

  const { checker, pairs } = sideBySide(released, current)
  const breaks = pairs.flatMap((pair) =>
    [...breaksOf(checker, pair), ...lostFields(checker, pair.name, pair.released, pair.current)].map(
      (text) => `${pair.entry}: ${text}`,
    ),
  )
  return [...new Set(breaks)]
}
