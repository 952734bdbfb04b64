import { Page, type PageProps } from '../../controls/page.js'
import { useMessages } from '../../language/messages.js'
import { isBlank } from './draft/draft.js'
import { LaterSteps } from './later-steps.js'
import { LinkInAddress } from './list/link-in-address.js'
import { ListStep } from './list/list-step.js'
import { moveInOldDrafts } from './lists/move-in.js'
import { MyLists } from './lists/my-lists.js'
import { useOpenList } from './lists/open-list.js'
import { isStored, useLists } from './lists/store.js'
import { UnsavedWarning } from './unsaved-warning.js'
import './downloads/downloads.css'
import './lists/lists.css'
import './maker.css'
import './preview/preview.css'
import './share/share.css'

moveInOldDrafts()

/** The teacher's page: from a word list to a link. */
export default function MakerPage({ rest }: PageProps) {
  const site = useMessages('site')
  const t = useMessages('maker')
  const list = useOpenList()
  const areStored = useLists().every(isStored)

  return (
    <Page title={site('make')}>
      <div className="row maker-head">
        <p className="maker-lead">{t('lead')}</p>
        <MyLists openId={list.id} />
      </div>
      {rest && <LinkInAddress code={rest} />}
      <ListStep list={list} />
      {!areStored && <UnsavedWarning />}
      {!isBlank(list.draft) && <LaterSteps key={list.id} list={list} />}
    </Page>
  )
}
