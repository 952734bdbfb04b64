import { useRef, useState, type FormEvent } from 'react'
import { readResults, type OpenedResult } from '../../../game/result/code.js'
import { fingerprintOf } from '../../../game/result/hand-in.js'
import { receivedStore } from '../../../game/result/received.js'
import { useMessages } from '../../../language/messages.js'
import { useStore } from '../../../storage/store.js'
import type { GameResultsProps } from './game-results.js'
import { IntakeReport, type Report } from './intake-report.js'
import { takeIn, withResult, type Refusal } from './intake.js'
import { resultsIn, type Pasted } from './pasted.js'

const codesOf = (results: readonly OpenedResult[]) => results.map(({ code }) => code)

function forgetReceived(results: readonly OpenedResult[]): void {
  const codes = codesOf(results)
  receivedStore.update((all) => all.filter((code) => !codes.includes(code)))
}

/** Takes results in, from pasted text or from the links that were opened in this browser, and says how that went. */
export function PasteBox({ games, codes, onChange }: GameResultsProps) {
  const t = useMessages('results')
  const [text, setText] = useState('')
  const [report, setReport] = useState<Report>()
  /** What the last press offered, and the table that it left. The same again is a second press. */
  const last = useRef('')
  const words = fingerprintOf(games[0].game)
  const received = readResults(useStore(receivedStore)).filter((result) => result.words === words)

  async function offer({ results, unreadable }: Pasted, offered: string): Promise<boolean> {
    if (last.current === [offered, ...codes].join()) return false
    const { kept, added, refused } = takeIn(games, readResults(codes), results)
    last.current = [offered, ...codesOf(kept)].join()
    const isStored = await onChange(() => codesOf(kept))
    setReport({ added, refused, unreadable, isStored })
    const known = refused.flatMap(({ result, objection }) => (objection === 'duplicate' ? result : []))
    if (isStored) forgetReceived([...added, ...known])
    else last.current = ''
    return isStored && added.length > 0 && refused.length + unreadable.length === 0
  }

  async function submit(event: FormEvent) {
    event.preventDefault()
    if (!text.trim() && report) return
    if (await offer(resultsIn(text), text)) setText((now) => (now === text ? '' : now))
  }

  async function overrule(refusal: Refusal) {
    const { result, objection } = refusal
    const add = (results: OpenedResult[]) =>
      objection === 'duplicate' ? [...results, result] : withResult(results, result)
    setReport((before) => before && { ...before, refused: before.refused.filter((other) => other !== refusal) })
    const isStored = await onChange((before) => codesOf(add(readResults(before))))
    setReport((before) => before && { ...before, added: add(before.added), isStored })
    if (isStored) forgetReceived([result])
  }

  return (
    <>
      {received.length > 0 && (
        <p className="notice row">
          {t('received', { count: received.length })}
          <button
            type="button"
            className="button"
            data-costly
            onClick={() => void offer({ results: received, unreadable: [] }, codesOf(received).join())}
          >
            {t('addReceived')}
          </button>
        </p>
      )}
      <form className="stack" onSubmit={(event) => void submit(event)}>
        <label className="field">
          <span>{t('paste')}</span>
          <textarea
            rows={3}
            dir="auto"
            spellCheck={false}
            placeholder={t('pasteNote')}
            value={text}
            onChange={({ target }) => {
              last.current = ''
              setText(target.value)
            }}
          />
        </label>
        <p>
          <button className="button primary">{t('add')}</button>
        </p>
      </form>
      <div role="status" className="results-intake">
        {report && <IntakeReport report={report} onOverrule={(refusal) => void overrule(refusal)} />}
      </div>
    </>
  )
}
