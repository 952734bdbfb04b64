import { addressOf } from '../navigation/place.js'
import { Article, type Heading } from './article.js'
import type { Block } from './blocks.js'
import { Code } from './code.js'
import { Program } from './program.js'

interface GuideProps {
  id: string
  headings: Heading[]
  blocks: Block[]
  previous?: { id: string; name: string }
  next?: { id: string; name: string }
}

function Stretch({ block }: { block: Block }) {
  if (block.html) return <div className="manual-text" dangerouslySetInnerHTML={{ __html: block.html }} />
  return (
    <div className="manual-card">
      <Program block={block} />
      {block.files?.map((file) => (
        <Code key={file.code} {...file} />
      ))}
    </div>
  )
}

/** A page of docs/, or an example, with its programs running. */
export function Guide({ id, headings, blocks, previous, next }: GuideProps) {
  return (
    <Article id={id} headings={headings}>
      {blocks.map((block, place) => (
        <Stretch key={`${id}:${place}`} block={block} />
      ))}
      <nav className="manual-turn" aria-label="Neighbouring pages">
        {previous && (
          <a rel="prev" href={addressOf({ page: previous.id })} target="_top">
            <small>Previous</small> {previous.name}
          </a>
        )}
        {next && (
          <a rel="next" href={addressOf({ page: next.id })} target="_top">
            <small>Next</small> {next.name}
          </a>
        )}
      </nav>
    </Article>
  )
}
