import { useUpdate } from '../../browser/offline.js'
import { Page } from '../../controls/page.js'
import { codeIn } from './code.js'
import { FaultNotice } from './fault-notice.js'
import type { LinkFault } from './fault.js'
import { useMessages } from '../../language/messages.js'

function open(text: string): void {
  const code = codeIn(text)
  if (code) location.replace(location.hash.replace(/^(#\/?\w+).*/s, (_, page: string) => `${page}/${code}`))
}

/** Says why a link does not open, and offers a way on. */
export function BadLink({ fault }: { fault: LinkFault }) {
  const site = useMessages('site')
  const t = useMessages('class')
  // The offline copy would answer a plain reload with the old version again.
  const update = useUpdate()
  return (
    <Page title={t('badLink')}>
      <div className="card stack narrow">
        <FaultNotice fault={fault} />
        {(fault === 'cut' || fault === 'damaged') && (
          <label className="field">
            <span>{t('pasteLink')}</span>
            <textarea rows={3} dir="ltr" spellCheck={false} onChange={({ target }) => open(target.value)} />
          </label>
        )}
        <div className="row">
          {fault === 'newer' && (
            <button type="button" className="button primary" onClick={update ?? (() => location.reload())}>
              {site(update ? 'update' : 'reload')}
            </button>
          )}
          <a className="button" href="#/">
            {site('play')}
          </a>
          <a className="button" href="#/make">
            {site('make')}
          </a>
        </div>
      </div>
    </Page>
  )
}
