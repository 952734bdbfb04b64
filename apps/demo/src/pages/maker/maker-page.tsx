import { Page, type PageProps } from '../../controls/page.js'
import { useMessages } from '../../language/messages.js'
import { useStore } from '../../storage/store.js'
import { isBlank } from './draft/draft.js'
import { draftStore } from './draft/saved-drafts.js'
import { useOutcome } from './draft/use-outcome.js'
import { LinkInAddress } from './list/link-in-address.js'
import { ListStep } from './list/list-step.js'
import { OptionsStep } from './options/options-step.js'
import { PreviewStep } from './preview/preview-step.js'
import { ShareStep } from './share/share-step.js'
import { UnsavedWarning } from './unsaved-warning.js'
import './downloads/downloads.css'
import './maker.css'
import './preview/preview.css'
import './share/share.css'

/** The teacher's page: from a word list to a link. */
export default function MakerPage({ rest }: PageProps) {
  const site = useMessages('site')
  const t = useMessages('maker')
  const draft = useStore(draftStore)
  const outcome = useOutcome(draft)
  const begun = !isBlank(draft)

  return (
    <Page title={site('make')}>
      <p className="maker-lead">{t('lead')}</p>
      {rest && <LinkInAddress code={rest} />}
      <ListStep draft={draft} />
      {begun && !draftStore.isStored() && <UnsavedWarning />}
      {begun && <PreviewStep draft={draft} outcome={outcome} />}
      {outcome.rows.length > 0 && (
        <>
          <OptionsStep draft={draft} game={outcome.game} />
          <ShareStep outcome={outcome} />
        </>
      )}
    </Page>
  )
}
