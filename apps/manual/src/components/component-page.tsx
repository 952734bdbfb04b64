import { DocsContext } from '@storybook/addon-docs/blocks'
import { Fragment, useContext, useState } from 'react'
import type { PreparedStory } from 'storybook/internal/types'
import components from 'virtual:props'
import { Article } from '../page/article.js'
import { Code } from '../page/code.js'
import { localeOf, useLocale, usePack } from '../toolbar/languages.js'
import { Fields } from './fields.js'
import { planOf } from './plan.js'
import { PropTable, Sentence } from './prop-table.js'
import { Scene } from './scene.js'
import type { Shown } from './showing.js'
import { snippetOf } from './snippet.js'
import './component-page.css'

/** A story with its code under it. */
function Card({ story, hasFields }: { story: PreparedStory; hasFields?: boolean }) {
  const { initialArgs, storyGlobals, parameters } = story
  const { part, controls, defaults }: Shown = parameters.shown
  const [args, setArgs] = useState(initialArgs)
  const ofToolbar = useLocale()
  const locale = storyGlobals.lang ? localeOf(storyGlobals.lang) : ofToolbar
  const plan = planOf(part, args, defaults, locale)

  return (
    <div className="manual-card" data-story={story.id}>
      <div className="manual-stage">
        <Scene plan={plan} pack={usePack(locale)} script={parameters.script} />
      </div>
      {hasFields && <Fields controls={controls} args={args} onChange={setArgs} />}
      <Code language="tsx" code={snippetOf(plan)} />
    </div>
  )
}

const descriptionOf = ({ parameters }: PreparedStory): string => parameters.docs?.description?.story ?? ''

/** The id that the search links to. */
const anchorOf = ({ id }: PreparedStory) => `anchor--${id}`

/** A component's page: its first story with controls, its props, and then the other stories. */
export function ComponentPage() {
  const [first, ...others] = useContext(DocsContext).componentStories()
  const name: string = first?.parameters.shown.part.name
  const docs = components[name]
  if (!first || !docs) throw new Error(`There is no story, or no TSDoc, for the component ${name}.`)
  const headings = [
    { id: 'props', text: 'Props' },
    ...others.map((story) => ({ id: anchorOf(story), text: story.name })),
  ]

  return (
    <Article id={`${first.componentId}--docs`} headings={headings}>
      <div className="manual-text">
        <h1 id={anchorOf(first)}>{name}</h1>
        <p>
          <Sentence text={`${docs.description} ${descriptionOf(first)}`} />
        </p>
      </div>
      <Card key={first.id} story={first} hasFields />
      <div className="manual-text">
        <h2 id="props">Props</h2>
        <p>
          <Sentence text="`ref`, `className` and other DOM attributes go to its element." />
        </p>
        <PropTable props={docs.props} />
      </div>
      {others.map((story) => (
        <Fragment key={story.id}>
          <div className="manual-text">
            <h2 id={anchorOf(story)}>{story.name}</h2>
            <p>
              <Sentence text={descriptionOf(story)} />
            </p>
          </div>
          <Card story={story} />
        </Fragment>
      ))}
    </Article>
  )
}
