import { Icon } from '../controls/icon.js'
import { useMessages } from '../language/messages.js'
import { ROUTES } from './routes.js'
import { SettingsButton } from './settings/settings-button.js'
import './header.css'

/** The site's name, a tab for each page, and the settings. */
export function Header({ path }: { path: string }) {
  const t = useMessages('site')
  return (
    <header className="header">
      <a className="brand" href="#/">
        <img src="./icon.svg" alt="" width="40" height="40" />
        {t('site')}
      </a>
      <nav aria-label={t('pages')}>
        {ROUTES.map(
          ({ path: to, tab }) =>
            tab && (
              <a key={to} className="tab" href={`#/${to}`} aria-current={to === path ? 'page' : undefined}>
                <Icon name={tab} />
                {t(tab)}
              </a>
            ),
        )}
      </nav>
      <SettingsButton />
    </header>
  )
}
