const DECLARATION =
  /^(?:export default|(?:export )?(?:const |let |var )?[\w.]+(?:: ?[\w<>[\]]+)? ?=)\s*(?=[[{]\s*[\w$]*:?\s*["'[{#/])/
const CODE_TOKEN = /(["'])((?:(?!\1)[^\\\n]|\\.){0,2000})\1?|(#|\/\/).*|([\w$]+)( ?:)?/g

/** The JSON in a text, on the same lines, or `undefined` if the text is not meant as JSON. */
export function findJson(text: string): string | undefined {
  const start = text.search(/^[ \t]{0,200}(?!#|\/\/)\S/m)
  const body = text.slice(Math.max(0, start)).trim()
  const lines = text.slice(0, Math.max(0, start)).replace(/[^\n]/g, '')

  const declaration = DECLARATION.exec(body.slice(0, 200))?.[0]
  if (declaration) return lines + literalToJson(body.slice(declaration.length))
  // "[Animals]" opens a section, and "{{c1::" a cloze.
  return /^\{(?!\{)|^\[(\s*["'[\]{]|\s*\n|\s*$|[^\]\n]*\]$)/.test(body) ? lines + body : undefined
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
  return json.replace(/,(\s*[\]}])/g, '$1').replace(/;$/, '')
}
