import { Node, Project, SyntaxKind, type PropertySignature } from 'ts-morph'
import type { ComponentDocs, PropDocs } from '../src/components/props.ts'

/** A comment's first paragraph, as Markdown. */
const proseOf = (comment = '') => comment.trim().split('\n\n')[0]?.replaceAll('\n', ' ') ?? ''

function describe(prop: PropertySignature): PropDocs {
  const [comment] = prop.getJsDocs()
  const type = prop.getType().getNonNullableType()
  const choices = type.getUnionTypes().map((each) => each.getLiteralValue())
  const options = choices.filter((choice) => typeof choice === 'string')
  const isChoice = options.length > 0 && options.length === choices.length
  const written = prop.getTypeNodeOrThrow().getText().replace(' | undefined', '').replace(/\s+/g, ' ')
  const tag = comment?.getTags().find((each) => each.getTagName() === 'defaultValue')
  return {
    description: proseOf(comment?.getDescription()),
    type: isChoice ? options.map((option) => `'${option}'`).join(' | ') : written.replace(/\bW & Word\b/g, 'W'),
    options: isChoice ? options : undefined,
    defaultValue: tag?.getCommentText()?.replaceAll('`', '') ?? (type.isBoolean() ? 'false' : undefined),
    required: !prop.hasQuestionToken(),
    owner: prop.getFirstAncestorByKindOrThrow(SyntaxKind.InterfaceDeclaration).getName(),
  }
}

/** The TSDoc of each component of hangman-react and of its props, other than the DOM's own. */
export function readProps(): Record<string, ComponentDocs> {
  const project = new Project({ tsConfigFilePath: 'tsconfig.json', skipAddingFilesFromTsConfig: true })
  const exported = project.addSourceFileAtPath('packages/hangman-react/src/index.ts').getExportedDeclarations()
  const components: Record<string, ComponentDocs> = {}

  for (const [name, [component]] of exported) {
    const [props] = exported.get(`${name}Props`) ?? []
    if (!props || !Node.isVariableDeclaration(component)) continue
    const own = props
      .getType()
      .getProperties()
      .map((symbol) => symbol.getDeclarations().find((each) => !each.getSourceFile().isInNodeModules()))
      .filter(Node.isPropertySignature)
    components[name] = {
      description: proseOf(component.getVariableStatementOrThrow().getJsDocs()[0]?.getDescription()),
      props: Object.fromEntries(own.map((prop) => [prop.getName(), describe(prop)])),
    }
  }
  return components
}
