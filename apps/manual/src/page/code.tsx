import { Highlight } from 'prism-react-renderer'
import { useRef, useState } from 'react'
import type { CodeFile } from './blocks.js'

/** The colours come from the stylesheet. */
const NO_THEME = { plain: {}, styles: [] }
const GRAMMARS: Record<string, string> = { vue: 'html' }

/** Coloured code, with a button that copies it. */
export function Code({ name, language, code }: CodeFile) {
  const [outcome, setOutcome] = useState({ code: '', text: '' })
  const listing = useRef<HTMLPreElement>(null)

  async function copy() {
    try {
      await navigator.clipboard.writeText(code)
      setOutcome({ code, text: 'Copied' })
    } catch {
      // There is no clipboard over plain HTTP.
      if (listing.current) getSelection()?.selectAllChildren(listing.current)
      setOutcome({ code, text: 'Selected' })
    }
  }

  return (
    <div className="manual-code" data-language={language} data-file={name}>
      <div>
        <span>{name ?? language}</span>
        <button type="button" onClick={() => void copy()} onBlur={() => setOutcome({ code: '', text: '' })}>
          <span aria-live="polite">{outcome.code === code ? outcome.text : 'Copy'}</span>
        </button>
      </div>
      <Highlight code={code.trimEnd()} language={GRAMMARS[language] ?? language} theme={NO_THEME}>
        {({ tokens }) => (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long line is scrolled by the keyboard
          <pre ref={listing} tabIndex={0}>
            {tokens.map((line, row) => (
              <span key={row}>
                {line.map(({ types, content, empty }, place) => (
                  <span key={place} data-token={types.at(-1)}>
                    {!empty && content}
                  </span>
                ))}
                {'\n'}
              </span>
            ))}
          </pre>
        )}
      </Highlight>
    </div>
  )
}
