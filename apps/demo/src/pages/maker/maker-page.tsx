import { use } from 'react'
import { Page, type PageProps } from '../../controls/page.js'
import { useServer } from '../../game/live/server.js'
import { useMessages } from '../../language/messages.js'
import { useMakerState } from './changes.js'
import { LaterSteps } from './later-steps.js'
import { canStep } from './lists/edit.js'
import { MyLists } from './lists/my-lists.js'
import { openFirstList, useOpenList } from './lists/open-list.js'
import { isEmpty } from './lists/saved-list.js'
import { StorageWarnings } from './lists/storage-warnings.js'
import { listsLoaded } from './lists/store.js'
import { collect } from './live/collect.js'
import { roomStore } from './live/saved-rooms.js'
import { moveInOldLists } from './old-lists/move-in.js'
import { LinkInAddress } from './reading/link-in-address.js'
import { ListStep } from './reading/list-step.js'
import { keepSource } from './reading/open-source.js'
import './downloads/downloads.css'
import './lists/lists.css'
import './maker.css'
import './share/share.css'
import './table/table.css'

async function start(): Promise<{ notMoved: number }> {
  await listsLoaded()
  const notMoved = await moveInOldLists()
  openFirstList()
  await keepSource()
  // The server erases a room in the end, so any visit fetches the results of every list's rooms.
  for (const room of roomStore.get()) void collect(room)
  return { notMoved }
}

const started = start()

/** The teacher's page: from a word list to a link. */
export default function MakerPage({ rest }: PageProps) {
  const site = useMessages('site')
  const t = useMessages('maker')
  const live = useMessages('live')
  const server = useServer()
  const { notMoved } = use(started)
  const list = useOpenList()
  const canUndo = useMakerState(() => canStep('undo'))

  return (
    <Page title={site('make')}>
      <div className="row maker-head">
        <p className="maker-lead">{server ? live('lead') : t('lead')}</p>
        <MyLists openId={list.id} />
      </div>
      <StorageWarnings notMoved={notMoved} />
      {rest && <LinkInAddress code={rest} />}
      <ListStep list={list} />
      {(!isEmpty(list) || canUndo) && <LaterSteps key={list.id} list={list} server={server} />}
    </Page>
  )
}
