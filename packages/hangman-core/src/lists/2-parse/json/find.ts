const DECLARATION =
  /^(?:export default|(?:export )?(?:const |let |var )?[\w.]+(?:: ?[\w<>[\]]+)? ?=)\s*(?=[[{]\s*[\w$]*:?\s*["'[{#/])/
const STRING_OR_LAST_COMMA = /"(?:[^"\\]|\\.){0,2000}"?|,(?=\s*[\]}])/g
const CODE_TOKEN = /(["'])((?:(?!\1)[^\\\n]|\\.){0,2000})\1?|(#|\/\/).*|([\w$]+)( ?:)?/g

/** The JSON in a text, on the same lines, or `undefined` if the text is not meant as JSON. */
export function findJson(text: string): string | undefined {
  const start = Math.max(0, text.search(/^[ \t]{0,200}(?!#|\/\/)\S/m))
  const body = text.slice(start).trim()
  const blankLines = () => text.slice(0, start).replace(/[^\n]+/g, '')

  const declaration = DECLARATION.exec(body.slice(0, 200))?.[0]
  if (declaration) return blankLines() + literalToJson(body.slice(declaration.length))
  // "[Animals]" opens a section, "[ ] cat" has a tick box, and "{{c1::" is a cloze.
  return /^\{(?!\{)|^\[(?! \] )(\s*["'[\]{]|\s*\n|\s*$|[^\]\n]*\]$)/.test(body) ? blankLines() + body : undefined
}

/** Rewrites a JavaScript or Python list, with its single quotes, bare keys, comments and final semicolon. */
function literalToJson(code: string): string {
  const json = code.replace(
    CODE_TOKEN,
    (token, quote?: string, text?: string, comment?: string, key?: string, colon?: string) => {
      if (quote === "'") return `"${text?.replace(/\\.|"/g, (char) => ({ "\\'": "'", '"': '\\"' })[char] ?? char)}"`
      return comment ? '' : colon ? `"${key}":` : token
    },
  )
  return json.replace(STRING_OR_LAST_COMMA, (token) => (token === ',' ? '' : token)).replace(/;$/, '')
}
