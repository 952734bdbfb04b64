import type { Notice } from 'hangman-core/lists'
import { createMessages } from '../../language/messages.js'
import english, { type Messages } from './messages/en.js'

const useNoticeMessages = createMessages({
  ...import.meta.glob<Messages>(['./messages/*.ts', '!**/en.ts'], { import: 'default' }),
  './messages/en.ts': async () => english,
})

const isKnown = (code: string): code is keyof Messages => Object.hasOwn(english, code)

/** Keeps a teacher's text from reordering the sentence around it, where the two run in different directions. */
const isolated = (value: string | number) => (typeof value === 'string' ? `\u2068${value}\u2069` : value)

/** Words a notice or an error of the library in the language on screen. An unknown code keeps its English message. */
export function useNoticeText(): (notice: Notice) => string {
  const t = useNoticeMessages()
  return ({ code, params, message }) => {
    const values = Object.entries(params).map(([name, value]) => [name, isolated(value)])
    return isKnown(code) ? t(code, Object.fromEntries(values)) : message
  }
}
