export { words } from 'hangman-core/words/tr'
export { tr as locale } from 'hangman-react/locales'
