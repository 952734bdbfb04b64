import { createMessages } from '../language/messages.js'
import type { Messages } from './messages/en.js'

/** The messages about a link that cannot be read or made. */
export const useLinkMessages = createMessages(import.meta.glob<Messages>('./messages/*.ts', { import: 'default' }))
