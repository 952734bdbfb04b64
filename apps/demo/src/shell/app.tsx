import { ignoreSecondTaps } from 'hangman-react'
import { useDeferredValue, useEffect, useLayoutEffect, useRef } from 'react'
import { useAddress } from '../browser/address.js'
import { keepOffline } from '../browser/offline.js'
import { LanguageContext, loadPack, useLanguage } from '../language/language.js'
import { useMessages } from '../language/messages.js'
import { useSettings } from '../storage/settings.js'
import { Header } from './header.js'
import { NotFound } from './not-found.js'
import { PupilHeader } from './pupil-header.js'
import { Rescue } from './rescue.js'
import { ROUTES } from './routes.js'
import { StorageNotice } from './storage-notice.js'

function Site({ address }: { address: string }) {
  const t = useMessages('site')
  const { code, locale } = useLanguage()
  const { theme } = useSettings()
  const [path = '', ...rest] = address.split('/')
  const route = ROUTES.find((candidate) => candidate.path === path)

  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: code, dir: locale.alphabet.dir ?? 'ltr' })
    document.documentElement.dataset.theme = theme
  }, [code, locale, theme])

  // A new page starts at its top, for the keyboard and the screen reader too.
  const main = useRef<HTMLElement>(null)
  const shown = useRef(path)
  useEffect(() => {
    if (shown.current === path) return
    shown.current = path
    scrollTo(0, 0)
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true })
  }, [path])

  return (
    <>
      {!route?.header && <Header path={path} />}
      {route?.header === 'pupil' && <PupilHeader />}
      <main ref={main} tabIndex={-1}>
        <StorageNotice />
        <Rescue key={path} message={t('failed')} action={t('reload')}>
          {route ? <route.Page rest={rest.join('/')} /> : <NotFound />}
        </Rescue>
      </main>
    </>
  )
}

/** The site. Its language and address are deferred, so that what is on screen stays until the next has loaded. */
export function App() {
  const wanted = { language: useSettings().language, address: useAddress() }
  const language = useDeferredValue(wanted.language)
  const address = useDeferredValue(wanted.address)
  // Asked for here, so that it loads beside the messages and not after them.
  void loadPack(language)
  // Many a button brings another screen, with a key or a reset where the finger is.
  useEffect(() => ignoreSecondTaps(document.body), [])
  // Only once the first page is up, so that the rest of the site does not download ahead of it.
  useEffect(() => {
    if (import.meta.env.PROD) void keepOffline()
  }, [])
  return (
    <LanguageContext value={language}>
      <Site address={address} />
      {(language !== wanted.language || address !== wanted.address) && <div className="loading-bar" />}
    </LanguageContext>
  )
}
