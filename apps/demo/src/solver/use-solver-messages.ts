import { createMessages } from '../language/messages.js'
import type { Messages } from './messages/en.js'

/** The messages of the coach and of "Guess my word". */
export const useSolverMessages = createMessages(import.meta.glob<Messages>('./messages/*.ts', { import: 'default' }))
