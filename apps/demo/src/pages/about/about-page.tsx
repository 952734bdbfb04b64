import example from '../../../../../examples/one-line/one-line.tsx?raw'
import { CopyButton } from '../../controls/copy-button.js'
import { Page } from '../../controls/page.js'
import { useMessages } from '../../language/messages.js'
import './about.css'

/** What the site is, and the way from it to the library. */
export default function AboutPage() {
  const t = useMessages('about')
  return (
    <Page title={t('title')}>
      <p>{t('free')}</p>
      <section className="card stack">
        <h2>{t('embed')}</h2>
        <p>{t('library')}</p>
        <pre className="about-code" dir="ltr" translate="no">
          {example}
        </pre>
        <p className="row">
          {/* Without the manual, public/storybook/index.html is there, and says how to get it. */}
          <a className="button primary" href="storybook/index.html" hrefLang="en">
            {t('manual')}
          </a>
          <CopyButton text={example}>{t('copy')}</CopyButton>
        </p>
      </section>
      <p className="muted">{t('modelWritten')}</p>
    </Page>
  )
}
