import { readFileSync } from 'node:fs'

/** The page that shows the set-ups for Tailwind and Jest, which have to be the tested ones. */
export const TOOLS_PAGE = readFileSync(new URL('../../../docs/browsers-and-tools.md', import.meta.url), 'utf8')
