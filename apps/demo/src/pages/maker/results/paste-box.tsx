import { useState, type FormEvent } from 'react'
import { readResults, type OpenedResult } from '../../../game/result/code.js'
import { fingerprintOf } from '../../../game/result/hand-in.js'
import { receivedStore } from '../../../game/result/received.js'
import { useMessages } from '../../../language/messages.js'
import { useStore } from '../../../storage/store.js'
import type { GameResultsProps } from './game-results.js'
import { IntakeReport, type Report } from './intake-report.js'
import { takeIn, withResult } from './intake.js'
import { resultsIn, type Pasted } from './pasted.js'

const codesOf = (results: readonly OpenedResult[]) => results.map(({ code }) => code)

/** Takes results in, from pasted text or from the links that were opened in this browser, and says how that went. */
export function PasteBox({ games, codes, onChange }: GameResultsProps) {
  const t = useMessages('results')
  const [text, setText] = useState('')
  const [report, setReport] = useState<Report>()
  const words = fingerprintOf(games[0].game)
  const received = readResults(useStore(receivedStore)).filter((result) => result.words === words)

  function offer({ results, unreadable }: Pasted): Report {
    const { kept, added, refused } = takeIn(games, readResults(codes), results)
    onChange(() => codesOf(kept))
    const settled = codesOf([
      ...added,
      ...refused.flatMap(({ result, objection }) => (objection === 'duplicate' ? result : [])),
    ])
    receivedStore.update((all) => all.filter((code) => !settled.includes(code)))
    setReport({ added, refused, unreadable })
    return { added, refused, unreadable }
  }

  function submit(event: FormEvent) {
    event.preventDefault()
    // A second press, on the box that the first has emptied, leaves the report of the first.
    if (!text.trim() && report) return
    const { added, refused, unreadable } = offer(resultsIn(text))
    if (added.length > 0 && refused.length + unreadable.length === 0) setText('')
  }

  function overrule(result: OpenedResult) {
    onChange((before) => codesOf(withResult(readResults(before), result)))
    receivedStore.update((all) => all.filter((code) => code !== result.code))
    setReport(
      (before) =>
        before && {
          ...before,
          added: withResult(before.added, result),
          refused: before.refused.filter((other) => other.result.code !== result.code),
        },
    )
  }

  return (
    <>
      {received.length > 0 && (
        <p className="notice row">
          {t('received', { count: received.length })}
          <button type="button" className="button" onClick={() => offer({ results: received, unreadable: [] })}>
            {t('addReceived')}
          </button>
        </p>
      )}
      <form className="stack" onSubmit={submit}>
        <label className="field">
          <span>{t('paste')}</span>
          <textarea
            rows={3}
            dir="auto"
            spellCheck={false}
            placeholder={t('pasteNote')}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </label>
        <p>
          <button className="button primary">{t('add')}</button>
        </p>
      </form>
      <div role="status" className="results-intake">
        {report && <IntakeReport report={report} onOverrule={overrule} />}
      </div>
    </>
  )
}
