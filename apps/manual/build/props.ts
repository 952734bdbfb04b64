// Reads the library's TSDoc, for the prop tables of the components and the tables in docs/.
import { Node, Project, SyntaxKind, type PropertySignature, type Type } from 'ts-morph'
import type { ComponentDocs, PropDocs } from '../src/components/props.ts'

let project: Project | undefined

function exportsOf(name: string) {
  project ??= new Project({ tsConfigFilePath: 'tsconfig.json', skipAddingFilesFromTsConfig: true })
  return project.addSourceFileAtPath(`packages/${name}/src/index.ts`).getExportedDeclarations()
}

function typeNamed(name: string): Type {
  const [declaration] = exportsOf('hangman-react').get(name) ?? exportsOf('hangman-core').get(name) ?? []
  if (!declaration) throw new Error(`The manual has a table of ${name}, which no package exports.`)
  return declaration.getType()
}

/** A comment's first paragraph, as Markdown. */
const proseOf = (comment = '') =>
  (comment.trim().split('\n\n')[0] ?? '').replace(/\s+/g, ' ').replace(/\{@link (.+?)\}/g, '`$1`')

/** From the source's types to what a reader would write. They are applied in this order. */
const SIMPLER: [RegExp, string][] = [
  [/\s+/g, ' '],
  [/^(\S+) \| undefined$/, '$1'],
  [/\breadonly /g, ''],
  [/<W( & Word)?>/g, ''],
  [/\bW( & Word)?\b/g, 'Word'],
  [/ & \{ answer: Word \}/, ''],
  [/^\(word\?: WordInput .*\) =>/, '(word?: WordInput) =>'],
  [/\bWordInput\[\]/g, '(WordInput)[]'],
  [/\bWordInput\b/g, 'string | Word'],
  [/\bSeed\b/g, 'string | number'],
  [/^HangmanView\['moves'\]$/, '(Move & { hit: boolean })[]'],
]

const listOf = (names: string[]) => names.map((name) => `\`${name}\``).join(', ')

/** A part's `game` is declared as the fields that it reads. That is shown as `HangmanGame`, and as a sentence. */
function fieldsReadFrom(game: Type): string {
  const all = game.getProperties().map((field) => ({ name: field.getName(), isOptional: field.isOptional() }))
  all.sort((a, b) => a.name.localeCompare(b.name, 'en'))
  const view = Object.keys(readFields('HangmanView'))
  const isView = view.every((name) => all.some((field) => field.name === name))
  const others = all.filter(({ name }) => !isView || !view.includes(name))
  const named = (optional: boolean) => others.flatMap(({ name, isOptional }) => (isOptional === optional ? name : []))
  const needed = [isView && 'the fields of a `HangmanView`', listOf(named(false))].filter(Boolean).join(', ')
  const optional = listOf(named(true))
  return `${needed && ` An object of your own needs ${needed}.`}${optional && ` Optional fields: ${optional}.`}`
}

function describe(prop: PropertySignature): PropDocs {
  const [comment] = prop.getJsDocs()
  const type = prop.getType().getNonNullableType()
  const choices = type.getUnionTypes().map((each) => each.getLiteralValue())
  const options = choices.filter((choice) => typeof choice === 'string')
  const isChoice = options.length > 0 && options.length === choices.length
  const written = prop.getTypeNodeOrThrow().getText()
  // The compiler's order depends on which types it has seen before.
  options.sort((a, b) => written.indexOf(`'${a}'`) - written.indexOf(`'${b}'`) || a.localeCompare(b, 'en'))
  const isPartOfGame = prop.getName() === 'game' && written.includes('Pick<')
  const simple = isPartOfGame ? 'HangmanGame' : SIMPLER.reduce((text, rule) => text.replace(...rule), written)
  const tag = comment?.getTags().find((each) => each.getTagName() === 'defaultValue')
  return {
    description: proseOf(comment?.getDescription()) + (isPartOfGame ? fieldsReadFrom(type) : ''),
    type: isChoice ? options.map((option) => `'${option}'`).join(' | ') : simple,
    options: isChoice ? options : undefined,
    defaultValue: tag?.getCommentText()?.replaceAll('`', '') ?? (type.isBoolean() ? 'false' : undefined),
    required: !prop.getType().isNullable() && !prop.hasQuestionToken(),
    owner: prop.getFirstAncestorByKindOrThrow(SyntaxKind.InterfaceDeclaration).getName(),
  }
}

/** The fields of an exported interface, with those that it inherits from anything but the DOM. */
export function readFields(name: string): Record<string, PropDocs> {
  const fields = typeNamed(name)
    .getProperties()
    .map((symbol) => symbol.getDeclarations().find((each) => !each.getSourceFile().isInNodeModules()))
    .filter(Node.isPropertySignature)
  return Object.fromEntries(fields.map((field) => [field.getName(), describe(field)]))
}

/** The TSDoc of each component of hangman-react, and of its props. */
export function readProps(): Record<string, ComponentDocs> {
  const exported = exportsOf('hangman-react')
  const components: Record<string, ComponentDocs> = {}
  for (const [name, [component]] of exported) {
    if (!exported.has(`${name}Props`) || !Node.isVariableDeclaration(component)) continue
    components[name] = {
      description: proseOf(component.getVariableStatementOrThrow().getJsDocs()[0]?.getDescription()),
      props: readFields(`${name}Props`),
    }
  }
  return components
}
