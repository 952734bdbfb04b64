export { words } from 'hangman-core/words/nl'
export { nl as locale } from 'hangman-react/locales'
