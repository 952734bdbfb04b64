import { useEffect, useMemo } from 'react'
import { linkTo } from '../../browser/address.js'
import { ConfirmButton } from '../../controls/confirm-button.js'
import { CopyButton } from '../../controls/copy-button.js'
import { Page, type PageProps } from '../../controls/page.js'
import { readResult, readResults } from '../../game/result/code.js'
import { receivedStore } from '../../game/result/received.js'
import { ResultLine } from '../../game/result/result-line.js'
import { useMessages } from '../../language/messages.js'
import { useStore } from '../../storage/store.js'
import './result.css'

/** What a result's link opens. The results collect here, so that a teacher can scan a whole class and pass them on. */
export default function ResultPage({ rest }: PageProps) {
  const site = useMessages('site')
  const t = useMessages('results')
  const read = useMemo(() => readResult(rest), [rest])
  const code = 'code' in read ? read.code : undefined
  const received = readResults(useStore(receivedStore))

  useEffect(() => {
    if (code) receivedStore.update((codes) => (codes.includes(code) ? codes : [...codes, code]))
  }, [code])

  return (
    <Page title={t('result')}>
      {'code' in read ? (
        <p className="card narrow result-card">
          <ResultLine result={read} />
        </p>
      ) : (
        <p className="notice error" role="alert">
          {t(read.fault === 'newer' ? 'newer' : 'damaged')}
        </p>
      )}
      {received.length > 0 && (
        <section className="card stack">
          <h2>{t('received', { count: received.length })}</h2>
          <ul className="result-list">
            {received.map((result) => (
              <li key={result.code}>
                <ResultLine result={result} />
              </li>
            ))}
          </ul>
          <p>{t('receivedNote')}</p>
          <div className="row">
            <a className="button primary" href="#/make">
              {site('make')}
            </a>
            <CopyButton text={received.map((result) => linkTo(`result/${result.code}`)).join('\n')}>
              {t('copyAll')}
            </CopyButton>
            <ConfirmButton
              label={t('clear')}
              warning={t('clearWarning')}
              onConfirm={() => receivedStore.update(() => [])}
            />
          </div>
          <p className="muted">{t('forged')}</p>
        </section>
      )}
    </Page>
  )
}
