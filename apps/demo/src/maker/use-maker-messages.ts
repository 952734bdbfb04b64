import { createMessages } from '../language/messages.js'
import type { Messages } from './messages/en.js'

/** The messages of the teacher's page. */
export const useMakerMessages = createMessages(import.meta.glob<Messages>('./messages/*.ts', { import: 'default' }))
