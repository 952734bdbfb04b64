export { words } from 'hangman-core/words/ru'
export { ru as locale } from 'hangman-react/locales'
