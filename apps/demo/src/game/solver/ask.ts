import type { Pack } from '../../language/word-language.js'
import type { Expert } from './worker/expert.js'
import type { Question, Subject } from './worker/serve.js'

/** How long an answer may take, in milliseconds. A download that stalls raises no error of its own. */
const PATIENCE = 30_000

/** A worker that starts with the first question. When it fails, so do all open questions; the next starts a new one. */
function connect(start: () => Worker) {
  let worker: Worker | undefined
  const waiting = new Set<() => void>()

  function fail() {
    worker?.terminate()
    worker = undefined
    for (const giveUp of waiting) giveUp()
  }

  return <Answer>(question: Question) =>
    new Promise<Answer>((resolve, reject) => {
      worker ??= start()
      worker.addEventListener('error', fail)
      const { port1, port2 } = new MessageChannel()
      const timer = setTimeout(fail, PATIENCE)
      const close = () => {
        clearTimeout(timer)
        waiting.delete(giveUp)
        port1.close()
      }
      const giveUp = () => {
        close()
        reject(new Error('The solver did not answer. Check the connection.'))
      }
      waiting.add(giveUp)
      port1.onmessage = ({ data }) => {
        close()
        resolve(data)
      }
      worker.postMessage(question, [port2])
    })
}

const english = connect(() => new Worker(new URL('./worker/english.worker.ts', import.meta.url), { type: 'module' }))
const others = connect(
  () => new Worker(new URL('./worker/other-languages.worker.ts', import.meta.url), { type: 'module' }),
)

/** Whether the solver has a dictionary for a language, beside its pack. */
export const hasDictionary = ({ locale }: Pack): boolean => locale.alphabet.lang === 'en'

/** Puts a question to the solver, off the page's thread. It rejects if the solver cannot be loaded. */
export function ask<Name extends keyof Expert>(
  language: Pack,
  name: Name,
  subject: Subject<Name>,
): Promise<ReturnType<Expert[Name]>> {
  const send = hasDictionary(language) ? english : others
  return send({ name, subject, alphabet: language.locale.alphabet, pack: language.words.map(({ word }) => word) })
}
