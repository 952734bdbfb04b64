import type { Args } from '@storybook/react-vite'
import components from 'virtual:props'
import type { PropDocs } from './props.js'

export type Control =
  | { type: 'boolean' | 'text' }
  | { type: 'number' | 'range'; min: number; max?: number; step?: number }
  | { type: 'inline-radio' | 'select'; options: string[] }

/** A component's own prop, else the option of the game that it stands in. */
const docsOf = (component: string, name: string) =>
  components[component]?.props[name] ?? components.Hangman?.props[name]

/** What a control is for. That of `words` takes a text, which the prop does not. */
export const purposeOf = (component: string, name: string) =>
  name === 'words' ? 'Your own, with commas between' : docsOf(component, name)?.description

/** Whether `useHangman` takes it. */
export const isGameOption = (name: string) => docsOf('Hangman', name)?.owner === 'GameOptions'

/** The controls that a prop's type does not settle. */
const SPECIAL: Record<string, Control> = {
  words: { type: 'text' },
  seed: { type: 'text' },
  // Storybook's number control starts at 0, which neither option allows, and could not say 'all'.
  rounds: { type: 'select', options: ['endless', '1', '2', '3', '5', '10', 'all'] },
  timeLimitMs: { type: 'select', options: ['none', '10000', '30000', '60000', '300000'] },
  maxWrong: { type: 'range', min: 1, max: 12 },
  wrong: { type: 'range', min: 0, max: 12 },
  figure: { type: 'inline-radio', options: ['gallows', 'Snowman', 'Flower', 'Balloons'] },
  speak: { type: 'inline-radio', options: ['off', 'after', 'clue'] },
}

/** The prop's value for a control's. The options of a select are strings, also where they stand for numbers. */
export const propValueOf = (name: string, value: unknown) =>
  SPECIAL[name]?.type === 'select' ? Number(value) || value : value

/** The choices that stand for leaving a prop out. */
const LEFT_OUT: Args = { figure: 'gallows', speak: 'off', rounds: 'endless', timeLimitMs: 'none' }

function controlFor({ type, options }: PropDocs): Control | undefined {
  if (options) return { type: 'inline-radio', options }
  if (type === 'number') return { type, min: 0 }
  if (type === 'string') return { type: 'text' }
  return type === 'boolean' ? { type } : undefined
}

/** The controls for some of a component's props, and the values for which the code need not name the prop. */
export function controlsOf(component: string, names: string[]) {
  const controls: Record<string, Control> = {}
  const defaults: Args = {}
  for (const name of names) {
    const prop = docsOf(component, name)
    const control = SPECIAL[name] ?? (prop && controlFor(prop))
    if (!control) throw new Error(`No control is known for the prop ${name} of ${component}.`)
    controls[name] = control
    const written = prop?.defaultValue?.replaceAll("'", '"')
    defaults[name] = LEFT_OUT[name] ?? (written ? JSON.parse(written) : control.type === 'text' ? '' : undefined)
  }
  return { controls, defaults }
}
