import { languages } from 'hangman-core/languages'
import { use } from 'react'
import { Select } from '../../controls/select.js'
import { LANGUAGE_CODES } from '../../language/codes.js'
import { useMessages } from '../../language/messages.js'
import { nameOfLanguage } from '../../language/word-language.js'
import { LanguageSwitchContext } from '../language-switch.js'

/** The menu for the language of the site's texts. */
export function SiteLanguageMenu() {
  const t = useMessages('site')
  const { choice, choose } = use(LanguageSwitchContext)!
  return (
    <Select
      label={t('language')}
      value={choice.language}
      options={LANGUAGE_CODES}
      nameOf={nameOfLanguage}
      langOf={String}
      onChange={(language) => choose({ language })}
    />
  )
}

/** The menu for the language of the words. */
export function WordLanguageMenu() {
  const t = useMessages('site')
  const { choice, choose } = use(LanguageSwitchContext)!
  return (
    <Select
      label={t('wordLanguage')}
      value={choice.wordLanguage}
      options={['', ...languages.map(({ code }) => code)]}
      nameOf={(code) => (code ? nameOfLanguage(code) : t('sameLanguage'))}
      langOf={(code) => code || choice.language}
      onChange={(wordLanguage) => choose({ wordLanguage })}
    />
  )
}
