import { createStore, fieldsOf, listOf } from '../../storage/store.js'

/** A room for friends that this browser has made, and so hosts. */
export interface Invitation {
  code: string
  hostKey: string
}

const INVITATIONS_KEPT = 10

function readInvitation(data: unknown): Invitation[] {
  const { code, hostKey } = fieldsOf(data)
  return typeof code === 'string' && typeof hostKey === 'string' ? [{ code, hostKey }] : []
}

/** The last invitations, the latest first. */
export const invitationStore = createStore('live-invitations', (data) => listOf(data).flatMap(readInvitation))

/** Keeps a new invitation. */
export const addInvitation = (invitation: Invitation): void =>
  invitationStore.update((all) => [invitation, ...all].slice(0, INVITATIONS_KEPT))

/** Drops the invitation of a room that is gone. */
export const forgetInvitation = (code: string): void =>
  invitationStore.update((all) => all.filter((other) => other.code !== code))
