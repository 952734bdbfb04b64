export { words } from 'hangman-core/words/uk'
export { uk as locale } from 'hangman-react/locales'
