import { createMessages } from '../language/messages.js'
import type { Messages } from './messages/en.js'

/** The messages of the daily word. */
export const useDailyMessages = createMessages(import.meta.glob<Messages>('./messages/*.ts', { import: 'default' }))
