import { Page } from '../controls/page.js'
import { useMessages } from '../language/messages.js'

/** The page for an address that the site does not have. */
export function NotFound() {
  const t = useMessages('site')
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
