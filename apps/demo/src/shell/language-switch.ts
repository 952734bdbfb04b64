import type { Locale } from 'hangman-react'
import { createContext, useEffect, useState } from 'react'
import { forgetFailures } from '../browser/data-files.js'
import { preferredLanguage, type LanguageCode } from '../language/codes.js'
import { ENGLISH, loadLanguage, loadLocale, type Language } from '../language/language.js'
import { beyondTheSite, loadPack } from '../language/word-language.js'
import { changeSettings, useSettings, type Settings } from '../storage/settings.js'

type Choice = Pick<Settings, 'language' | 'wordLanguage'>

/** The languages on screen. */
export interface Languages {
  site: Language
  /** The code of the words' language. */
  words: string
  /** The game's labels on a pupil's page. */
  pupilLocale: Locale
}

/** The way to change the languages. */
export interface LanguageSwitch {
  /** What the menus show: the settings, or a choice that is on its way. */
  choice: Choice
  /** Loads a choice, and saves it only then, so that one that cannot be had does not replace the game. */
  choose: (changes: Partial<Choice>) => void
  isLoading: boolean
  /** Given only when a language could not be loaded. */
  retry?: () => void
  /** Gives up on that language, and keeps what is on screen. */
  dismiss: () => void
}

/** Hands the switch to the settings. */
export const LanguageSwitchContext = createContext<LanguageSwitch | undefined>(undefined)

/** A pupil who has not chosen another language gets the labels in the browser's, even if the site does not speak it. */
function loadPupilLocale(code: LanguageCode): Promise<Locale | undefined> | undefined {
  const own = code === preferredLanguage(navigator.languages) && beyondTheSite(navigator.languages)
  return own ? loadLocale(own).catch(() => undefined) : undefined
}

async function load(code: LanguageCode, words: string, needsWords: boolean): Promise<Languages> {
  // Asked for in any case, so that the words load beside the texts and not after them.
  const pack = loadPack(words).catch((failure: unknown) => (needsWords ? Promise.reject(failure) : undefined))
  const [site, own] = await Promise.all([loadLanguage(code), loadPupilLocale(code), needsWords && pack])
  return { site, words, pupilLocale: own ?? site.locale }
}

/** Keeps the languages on screen in step with the settings. There are none until the first have loaded, or failed to. */
export function useLanguageSwitch(): [Languages | undefined, LanguageSwitch] {
  const settings = useSettings()
  const [asked, setAsked] = useState<Partial<Choice>>()
  const [shown, setShown] = useState<Languages>()
  const [failedFor, setFailedFor] = useState<string>()
  const [isDismissed, setDismissed] = useState(false)
  const wanted = { ...settings, ...asked }
  const site = wanted.language
  const words = wanted.wordLanguage || site
  const hasFailed = failedFor === `${site} ${words}`

  useEffect(() => {
    if (hasFailed) return undefined
    let isWanted = true
    // Without a choice to refuse, missing words are the concern of the page that needs them.
    load(site, words, Boolean(asked)).then(
      (languages) => {
        if (!isWanted) return
        setShown(languages)
        if (asked) changeSettings(asked)
        setAsked(undefined)
      },
      () => {
        if (!isWanted) return
        setShown((now) => now ?? { site: ENGLISH, words: ENGLISH.code, pupilLocale: ENGLISH.locale })
        setFailedFor(`${site} ${words}`)
      },
    )
    return () => {
      isWanted = false
    }
  }, [site, words, asked, hasFailed])

  function retry() {
    forgetFailures()
    setFailedFor(undefined)
    setDismissed(false)
  }

  function choose(changes: Partial<Choice>) {
    setAsked(hasFailed ? changes : { ...asked, ...changes })
    retry()
  }

  const isLoading = !hasFailed && (shown?.site.code !== site || shown.words !== words)
  const choice = hasFailed ? settings : wanted
  const dismiss = () => setDismissed(true)
  return [shown, { choice, choose, isLoading, retry: hasFailed && !isDismissed ? retry : undefined, dismiss }]
}
