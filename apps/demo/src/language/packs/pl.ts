export { words } from 'hangman-core/words/pl'
export { pl as locale } from 'hangman-react/locales'
