import type { Alphabet } from 'hangman-core'
import { createExpert, type Expert } from './expert.js'

/** What the question of this name is about. */
export type Subject<Name extends keyof Expert> = Parameters<Expert[Name]>[0]

/** A message to the worker. It brings its language along, so that a new worker needs no setting up. */
export interface Question {
  name: keyof Expert
  subject: unknown
  alphabet: Alphabet
  pack: string[]
}

/** Answers the page's questions, each on the port that came with it, from a dictionary and the language's pack. */
export function serve(dictionary: readonly string[]): void {
  const experts = new Map<string, Expert>()
  addEventListener('message', ({ data: { name, subject, alphabet, pack }, ports }: MessageEvent<Question>) => {
    // Each list has its own expert, so that evil mode never deals a word that only "Guess my word" may know.
    const knowledge = JSON.stringify([alphabet, pack])
    // The pack comes last: where both have a word, the dictionary's spelling counts.
    const expert = experts.get(knowledge) ?? createExpert([...dictionary, ...pack], alphabet)
    experts.set(knowledge, expert)
    ports[0]?.postMessage(Reflect.apply(expert[name], expert, [subject]))
  })
}
