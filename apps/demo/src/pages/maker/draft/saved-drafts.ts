import { readCode } from '../../../game/link/code.js'
import type { LinkFault } from '../../../game/link/fault.js'
import { readRules } from '../../../game/link/payload.js'
import { createStore } from '../../../storage/store.js'
import { fromVersion1, isBlank, newDraft, readDraft, type Draft, type Source } from './draft.js'

/** The draft on screen. */
export const draftStore = createStore('maker', readDraft, [fromVersion1])
/** The draft that the last new list took the place of. */
export const earlierStore = createStore('maker-earlier', readDraft, [fromVersion1])

/** Changes some parts of the draft and keeps the rest. */
export const changeDraft = (changes: Partial<Draft>): void => draftStore.update((now) => ({ ...now, ...changes }))

/** Puts a new draft on screen, and the one that was there aside. */
export function replaceDraft(next: Draft): void {
  const now = draftStore.get()
  if (JSON.stringify(now) === JSON.stringify(next)) return
  draftStore.update(() => next)
  if (!isBlank(now)) earlierStore.update(() => now)
}

/** Starts on another list, with the same options. */
export const replaceList = (source: Source): void => replaceDraft(newDraft(source, draftStore.get().rules))

/** Drops the draft that was put aside. */
export const forgetEarlier = (): void => earlierStore.update(() => newDraft())

/** Swaps the draft for the one that was put aside. */
export function bringBackEarlier(): void {
  const earlier = earlierStore.get()
  forgetEarlier()
  replaceDraft(earlier)
}

/** Opens a link's game for editing, or says why it cannot be opened. */
export function openCode(code: string): LinkFault | undefined {
  const opened = readCode(code)
  if ('fault' in opened) return opened.fault
  replaceDraft(newDraft({ kind: 'link', code }, readRules(opened.game)))
  return undefined
}
