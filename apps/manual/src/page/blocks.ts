export interface CodeFile {
  name?: string
  language: string
  code: string
}

/** A stretch of a page: text, code, something that runs, or code with itself running above it. */
export interface Block {
  html?: string
  files?: CodeFile[]
  /** Loads a module whose exported components are shown. */
  load?: () => Promise<object>
  /** A whole HTML page, to show in a frame. */
  document?: string
  /** Whether the toolbar's language changes it. */
  translated?: boolean
  hasServer?: boolean
}
