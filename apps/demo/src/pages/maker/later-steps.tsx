import type { Server } from '../../game/live/server.js'
import type { SavedList } from './lists/saved-list.js'
import { changeList } from './lists/store.js'
import { LiveRooms, PlayLive } from './live/live-rooms.js'
import { OptionsStep } from './options/options-step.js'
import { ResultsStep } from './results/results-step.js'
import { ShareStep } from './share/share-step.js'
import { useLink } from './share/use-link.js'
import { TableStep } from './table/table-step.js'
import { useOutcome } from './table/use-outcome.js'

/** All that follows once there is a list. Give it the list's id as its key, so that nothing of one shows in the next. */
export function LaterSteps({ list, server }: { list: SavedList; server: Server | null | undefined }) {
  const outcome = useOutcome(list)
  const link = useLink(outcome.game)
  const rooms = <LiveRooms listId={list.id} />
  return (
    <>
      <TableStep list={list} outcome={outcome} />
      {list.rows.length > 0 && (
        <>
          <OptionsStep list={list} game={outcome.game} />
          <ShareStep outcome={outcome} link={link} rooms={rooms}>
            {server && <PlayLive server={server} listId={list.id} link={link} />}
          </ShareStep>
        </>
      )}
      {list.rows.length === 0 && rooms}
      <ResultsStep
        code={'code' in link.made ? link.made.code : undefined}
        tables={list.results}
        onChange={(change) => changeList(list.id, ({ results }) => ({ results: change(results) }))}
      />
    </>
  )
}
