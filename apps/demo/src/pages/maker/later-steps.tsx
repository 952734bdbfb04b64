import type { SavedList } from './lists/saved-list.js'
import { changeList } from './lists/store.js'
import { OptionsStep } from './options/options-step.js'
import { ResultsStep } from './results/results-step.js'
import { ShareStep } from './share/share-step.js'
import { useLink } from './share/use-link.js'
import { TableStep } from './table/table-step.js'
import { useOutcome } from './table/use-outcome.js'

/** All that follows once there is a list. Give it the list's id as its key, so that nothing of one shows in the next. */
export function LaterSteps({ list }: { list: SavedList }) {
  const outcome = useOutcome(list)
  const link = useLink(outcome.game)
  return (
    <>
      <TableStep list={list} outcome={outcome} />
      {list.rows.length > 0 && (
        <>
          <OptionsStep list={list} game={outcome.game} />
          <ShareStep outcome={outcome} link={link} />
        </>
      )}
      <ResultsStep
        code={'code' in link.made ? link.made.code : undefined}
        tables={list.results}
        onChange={(change) => changeList(list.id, ({ results }) => ({ results: change(results) }))}
      />
    </>
  )
}
