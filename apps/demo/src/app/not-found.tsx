import { Page } from '../ui/page.js'
import { useSiteMessages } from './use-site-messages.js'

/** The page for an address that the site does not have. */
export function NotFound() {
  const t = useSiteMessages()
  return (
    <Page title={t('notFound')}>
      <p>
        <a className="button primary" href="#/">
          {t('play')}
        </a>
      </p>
    </Page>
  )
}
