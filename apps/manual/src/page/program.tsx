import { use, useEffect, useRef, type ComponentType } from 'react'
import { useLocale } from '../toolbar/languages.js'
import type { Block } from './blocks.js'
import { HtmlPage } from './html-page.js'

type Load = NonNullable<Block['load']>

const modules = new WeakMap<Load, Promise<object>>()

/** Suspends the whole page, so that it appears at its full height and a link to a section lands on it. */
function useExports(load: Load) {
  const module = modules.get(load) ?? load()
  modules.set(load, module)
  return Object.entries(use(module))
}

/** Runs a program without React, which takes an element and gives the function that stops it. */
function Mounted({ mount }: { mount: (root: HTMLElement) => () => void }) {
  const root = useRef<HTMLDivElement>(null)
  useEffect(() => (root.current ? mount(root.current) : undefined), [mount])
  return <div ref={root} />
}

const Rendered = ({ Component }: { Component: ComponentType }) => <Component />

function Exports({ load }: { load: Load }) {
  return useExports(load).map(([name, value]) =>
    name.startsWith('mount') ? <Mounted key={name} mount={value} /> : <Rendered key={name} Component={value} />,
  )
}

/** What a block runs, if it runs anything. */
export function Program({ block: { load, document, files, translated, hasServer } }: { block: Block }) {
  const { lang } = useLocale()
  if (document) return <HtmlPage html={document} />
  if (!load) return null
  if (!files) return <Exports load={load} />
  return (
    <div className="manual-stage">
      <div>
        <Exports load={load} />
      </div>
      {translated && lang !== 'en' && (
        <p className="manual-note">
          The labels follow the toolbar, as they would with <code>{`locale={${lang}} alphabet={english}`}</code>.
        </p>
      )}
      {hasServer && <p className="manual-note">In this manual, the server’s code runs inside the page.</p>}
    </div>
  )
}
