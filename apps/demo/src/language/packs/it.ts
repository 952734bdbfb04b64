export { words } from 'hangman-core/words/it'
export { it as locale } from 'hangman-react/locales'
