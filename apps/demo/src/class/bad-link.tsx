import { useUpdate } from '../app/offline.js'
import { useSiteMessages } from '../app/use-site-messages.js'
import { codeIn } from '../link/code.js'
import type { LinkFault } from '../link/fault.js'
import { FaultNotice } from '../link/fault-notice.js'
import { Page } from '../ui/page.js'
import { useClassMessages } from './use-class-messages.js'

function open(text: string): void {
  const code = codeIn(text)
  if (code) location.replace(location.hash.replace(/^(#\/?\w+).*/s, (_, page: string) => `${page}/${code}`))
}

/** Says why a link does not open, and offers a way on. */
export function BadLink({ fault }: { fault: LinkFault }) {
  const site = useSiteMessages()
  const t = useClassMessages()
  // The offline copy would answer a plain reload with the old version again.
  const update = useUpdate()
  return (
    <Page title={t('badLink')}>
      <div className="card stack summary">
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
