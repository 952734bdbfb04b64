import type { Args } from '@storybook/react-vite'
import components from 'virtual:props'
import type { PropDocs } from './props.js'

export type Control =
  | { type: 'boolean' | 'text' }
  | { type: 'number' | 'range'; min: number; max?: number; step?: number }
  | { type: 'inline-radio'; options: string[] }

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
  rounds: { type: 'number', min: 1 },
  timeLimitMs: { type: 'number', min: 5000, step: 5000 },
  maxWrong: { type: 'range', min: 1, max: 12 },
  wrong: { type: 'range', min: 0, max: 12 },
  figure: { type: 'inline-radio', options: ['gallows', 'Snowman', 'Flower', 'Balloons'] },
  speak: { type: 'inline-radio', options: ['off', 'after', 'clue'] },
}

/** The choices that stand for leaving a prop out. */
const LEFT_OUT: Args = { figure: 'gallows', speak: 'off' }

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
