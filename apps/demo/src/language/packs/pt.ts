export { words } from 'hangman-core/words/pt'
export { pt as locale } from 'hangman-react/locales'
