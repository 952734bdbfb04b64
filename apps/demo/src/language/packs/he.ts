export { words } from 'hangman-core/words/he'
export { he as locale } from 'hangman-react/locales'
