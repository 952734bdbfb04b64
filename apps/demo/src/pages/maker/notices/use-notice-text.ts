import type { Notice } from 'hangman-core/lists'
import { useMessages } from '../../../language/messages.js'

/** Keeps a teacher's text from reordering the sentence around it, where the two run in different directions. */
const isolated = (value: string | number) => (typeof value === 'string' ? `\u2068${value}\u2069` : value)

/** Words a notice or an error of the library in the language on screen. An unknown code keeps its English message. */
export function useNoticeText(): (notice: Notice) => string {
  const t = useMessages('notices')
  return ({ code, params, message }) => {
    const values = Object.entries(params).map(([name, value]) => [name, isolated(value)])
    const isIdeograph = code === 'unplayable-letter' && /\p{Ideographic}/u.test(String(params.letter))
    const name = isIdeograph ? 'ideograph' : code
    return t.has(name) ? t(name, Object.fromEntries(values)) : message
  }
}
