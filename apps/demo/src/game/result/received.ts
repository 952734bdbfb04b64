import { createStore, listOf } from '../../storage/store.js'

/** The codes of the results whose links were opened in this browser, and that are in no table yet. */
export const receivedStore = createStore('received', (data) => listOf(data).filter((code) => typeof code === 'string'))
