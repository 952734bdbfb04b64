import { isGameOption } from './controls.js'
import type { PropDocs } from './props.js'

type Prop = [name: string, docs: PropDocs]

/** A sentence of TSDoc, whose only markup is code in backticks. */
export const Sentence = ({ text }: { text: string }) =>
  text.split('`').map((part, place) => (place % 2 === 1 ? <code key={place}>{part}</code> : part))

const GROUPS = ['', 'Words and rules', 'Looks and controls', 'Language', 'Callbacks']

function groupOf([name, { owner }]: Prop, hasOptions: boolean): string {
  if (name === 'locale' || name === 'alphabet' || owner === 'LanguageProps') return 'Language'
  if (!hasOptions) return ''
  if (/^on[A-Z]/.test(name)) return 'Callbacks'
  return isGameOption(name) || name === 'game' ? 'Words and rules' : 'Looks and controls'
}

function Row({ prop: [name, { description, type, defaultValue, required }] }: { prop: Prop }) {
  return (
    <tr id={`prop-${name}`}>
      <th scope="row">
        <code>{name}</code>
      </th>
      <td>
        <samp>{type}</samp>
        <Sentence text={description} />
      </td>
      <td>{required ? <em>required</em> : defaultValue && <code>{defaultValue}</code>}</td>
    </tr>
  )
}

/** Every prop of a component, with its type, its meaning and its default. */
export function PropTable({ props }: { props: Record<string, PropDocs> }) {
  const all = Object.entries(props).sort(([a], [b]) => Number(isGameOption(b)) - Number(isGameOption(a)))
  return GROUPS.map((group) => {
    const rows = all.filter((prop) => groupOf(prop, 'words' in props) === group)
    if (rows.length === 0) return null
    return (
      <div key={group} className="manual-table manual-props">
        {group && <h3>{group}</h3>}
        <table>
          <thead>
            <tr>
              <th>Prop</th>
              <th>Type and meaning</th>
              <th>Default</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((prop) => (
              <Row key={prop[0]} prop={prop} />
            ))}
          </tbody>
        </table>
      </div>
    )
  })
}
