import { useState, type MouseEvent } from 'react'
import example from '../../../../../examples/one-line/one-line.tsx?raw'
import { CopyButton } from '../../controls/copy-button.js'
import { Failure } from '../../controls/failure.js'
import { Page } from '../../controls/page.js'
import { useMessages } from '../../language/messages.js'
import './about.css'

// Without the manual, public/storybook/index.html is there, and says how to get it.
const MANUAL = 'storybook/index.html'

/** What the site is, and the way from it to the library. */
export default function AboutPage() {
  const t = useMessages('about')
  const [isUnreachable, setUnreachable] = useState(false)

  // The manual is not stored for offline use, and a failed visit would end on the browser's error page.
  function openManual() {
    fetch(MANUAL, { method: 'HEAD', cache: 'no-store' }).then(
      () => location.assign(MANUAL),
      () => setUnreachable(true),
    )
  }

  function onManualClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    openManual()
  }

  return (
    <Page title={t('title')}>
      <p>{`${t('free')} ${t('live')}`}</p>
      <section className="card stack">
        <h2>{t('embed')}</h2>
        <p>{t('library')}</p>
        <pre className="about-code" dir="ltr" translate="no">
          {example}
        </pre>
        <p className="row">
          <a className="button primary" href={MANUAL} hrefLang="en" onClick={onManualClick}>
            {t('manual')}
          </a>
          <CopyButton text={example}>{t('copy')}</CopyButton>
        </p>
        {isUnreachable && <Failure message="failed" retry={openManual} className="notice error" />}
      </section>
      <p className="muted">{t('modelWritten')}</p>
    </Page>
  )
}
