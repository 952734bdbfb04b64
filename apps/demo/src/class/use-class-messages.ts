import { createMessages } from '../language/messages.js'
import type { Messages } from './messages/en.js'

/** The messages of a pupil's game and its summary. */
export const useClassMessages = createMessages(import.meta.glob<Messages>('./messages/*.ts', { import: 'default' }))
