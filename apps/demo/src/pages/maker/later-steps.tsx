import { useOutcome } from './draft/use-outcome.js'
import type { SavedList } from './lists/saved-list.js'
import { OptionsStep } from './options/options-step.js'
import { PreviewStep } from './preview/preview-step.js'
import { ShareStep } from './share/share-step.js'

/** All that follows once there is a list. Give it the list's id as its key, so that nothing of one shows in the next. */
export function LaterSteps({ list: { draft } }: { list: SavedList }) {
  const outcome = useOutcome(draft)
  return (
    <>
      <PreviewStep draft={draft} outcome={outcome} />
      {outcome.rows.length > 0 && (
        <>
          <OptionsStep draft={draft} game={outcome.game} />
          <ShareStep outcome={outcome} />
        </>
      )}
    </>
  )
}
