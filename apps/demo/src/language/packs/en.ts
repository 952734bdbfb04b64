export { words } from 'hangman-core/words/en'
export { en as locale } from 'hangman-react/locales'
