import type { Args, ArgTypes, Meta, StoryContext, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { loadPack, localeOf } from '../toolbar/languages.js'
import { controlsOf, purposeOf, type Control } from './controls.js'
import { planOf, type Part } from './plan.js'
import { Scene } from './scene.js'
import type { Outcome } from './script.js'
import { snippetOf } from './snippet.js'

export type Story = StoryObj<Args>

/** What a story hands to its component's page, in `parameters.shown`. */
export type Shown = { part: Part } & ReturnType<typeof controlsOf>

/** Storybook reads a value from the address only if it knows its kind. */
const KINDS = {
  boolean: 'boolean',
  number: 'number',
  range: 'number',
  text: 'string',
  'inline-radio': 'string',
  select: 'string',
} as const

const argTypeOf = (control: Control, description?: string, byDefault?: unknown): ArgTypes[string] => ({
  control,
  description,
  table: { type: {}, defaultValue: { summary: byDefault === '' ? undefined : JSON.stringify(byDefault) } },
  type: KINDS[control.type],
  options: 'options' in control ? control.options : undefined,
})

/**
 * What the stories of one component share: its controls, its snippet, and a real game if it is wired to one.
 *
 * @param props - Those that get a control. Each has to make a difference to this component.
 */
export function showing(part: Part, props: string[], ownArgs: Args = {}): Meta {
  const { controls, defaults } = controlsOf(part.name, props)
  const plan = ({ args, globals }: StoryContext) => planOf(part, args, defaults, localeOf(globals.lang))

  return {
    argTypes: Object.fromEntries(
      Object.entries(controls).map(([name, control]) => [
        name,
        argTypeOf(control, purposeOf(part.name, name), defaults[name]),
      ]),
    ),
    args: { ...defaults, ...ownArgs },
    loaders: async ({ globals }) => ({ pack: await loadPack(localeOf(globals.lang)) }),
    render: (_, context) => (
      <div className="manual-story" data-theme={context.globals.theme}>
        <Scene plan={plan(context)} pack={context.loaded.pack} script={context.parameters.script} />
      </div>
    ),
    parameters: {
      shown: { part, controls, defaults } satisfies Shown,
      controls: { include: props },
      docs: { source: { language: 'tsx', transform: (_: string, context: StoryContext) => snippetOf(plan(context)) } },
    },
  }
}

/** A story that opens with these rounds played. Its play function only looks, so the reader finds it as it is named. */
export const after = (script: Outcome[], selector: string): Story => ({
  parameters: { script },
  play: ({ canvasElement }) => waitFor(() => expect(canvasElement.querySelector(selector)).toBeInTheDocument()),
})
