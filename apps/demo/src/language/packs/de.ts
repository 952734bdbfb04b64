export { words } from 'hangman-core/words/de'
export { de as locale } from 'hangman-react/locales'
