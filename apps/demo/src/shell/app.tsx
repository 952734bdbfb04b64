import { ignoreSecondTaps } from 'hangman-react'
import { useDeferredValue, useEffect, useLayoutEffect, useRef } from 'react'
import { useAddress } from '../browser/address.js'
import { hasFile, loadFile } from '../browser/data-files.js'
import { keepOffline } from '../browser/offline.js'
import { isLanguageCode } from '../language/codes.js'
import { LanguageContext } from '../language/language.js'
import { WordLanguageContext } from '../language/word-language.js'
import { useSettings } from '../storage/settings.js'
import { Footer } from './footer.js'
import { Header } from './header.js'
import { LanguageFailure } from './language-failure.js'
import { LanguageSwitchContext, useLanguageSwitch, type Languages } from './language-switch.js'
import { NotFound } from './not-found.js'
import { PupilHeader } from './pupil-header.js'
import { Rescue } from './rescue.js'
import { ROUTES } from './routes.js'
import { StorageNotice } from './storage-notice.js'

function Site({ address, languages }: { address: string; languages: Languages }) {
  const { site, words, pupilLocale } = languages
  const { code, locale } = site
  const { theme } = useSettings()
  const [path = '', ...rest] = address.split('/')
  const route = ROUTES.find((candidate) => candidate.path === path)
  const isForPupil = route?.header !== undefined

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

  // Only once the first page is up, so that the rest of the site does not download ahead of it.
  useEffect(() => {
    if (import.meta.env.PROD) void keepOffline()
  }, [])

  // The service worker stores only the site's own languages. Any other is kept, daily word and all, once it is played.
  useEffect(() => {
    if (!isLanguageCode(words) && !isForPupil && hasFile(`daily-${words}`)) void loadFile(`daily-${words}`)
  }, [words, isForPupil])

  return (
    <LanguageContext value={isForPupil ? { ...site, locale: pupilLocale } : site}>
      <WordLanguageContext value={words}>
        {!route?.header && <Header path={path} />}
        {route?.header === 'pupil' && <PupilHeader />}
        <main ref={main} tabIndex={-1}>
          <StorageNotice />
          <LanguageFailure className="site-notice" />
          <Rescue key={path} subject={`${words} ${address}`}>
            {route ? <route.Page rest={rest.join('/')} /> : <NotFound />}
          </Rescue>
        </main>
        {route?.tab && <Footer />}
      </WordLanguageContext>
    </LanguageContext>
  )
}

/** The site. Its languages and address are deferred, so that what is on screen stays until the next has loaded. */
export function App() {
  const [loaded, languageSwitch] = useLanguageSwitch()
  const wanted = useAddress()
  const languages = useDeferredValue(loaded)
  const address = useDeferredValue(wanted)
  // Many a button brings another screen, with a key or a reset where the finger is.
  useEffect(() => ignoreSecondTaps(document.body), [])
  return (
    <LanguageSwitchContext value={languageSwitch}>
      {languages && <Site address={address} languages={languages} />}
      {(languageSwitch.isLoading || languages !== loaded || address !== wanted) && <div className="loading-bar" />}
    </LanguageSwitchContext>
  )
}
