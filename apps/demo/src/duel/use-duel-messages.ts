import { createMessages } from '../language/messages.js'
import type { Messages } from './messages/en.js'

/** The messages of the game for two. */
export const useDuelMessages = createMessages(import.meta.glob<Messages>('./messages/*.ts', { import: 'default' }))
