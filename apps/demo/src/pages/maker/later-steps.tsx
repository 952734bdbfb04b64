import { useOutcome } from './draft/use-outcome.js'
import type { SavedList } from './lists/saved-list.js'
import { changeList } from './lists/store.js'
import { OptionsStep } from './options/options-step.js'
import { PreviewStep } from './preview/preview-step.js'
import { ResultsStep } from './results/results-step.js'
import { ShareStep } from './share/share-step.js'
import { useLink } from './share/use-link.js'

/** All that follows once there is a list. Give it the list's id as its key, so that nothing of one shows in the next. */
export function LaterSteps({ list: { id, draft, results } }: { list: SavedList }) {
  const outcome = useOutcome(draft)
  const link = useLink(outcome.game)
  return (
    <>
      <PreviewStep draft={draft} outcome={outcome} />
      {outcome.rows.length > 0 && (
        <>
          <OptionsStep draft={draft} game={outcome.game} />
          <ShareStep outcome={outcome} link={link} />
        </>
      )}
      <ResultsStep
        code={'code' in link.made ? link.made.code : undefined}
        tables={results}
        onChange={(change) => changeList(id, (list) => ({ results: change(list.results) }))}
      />
    </>
  )
}
