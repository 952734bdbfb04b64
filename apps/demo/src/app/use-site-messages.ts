import { createMessages } from '../language/messages.js'
import type { Messages } from './messages/en.js'

/** The messages of the header, the settings and the shared controls. */
export const useSiteMessages = createMessages(import.meta.glob<Messages>('./messages/*.ts', { import: 'default' }))
