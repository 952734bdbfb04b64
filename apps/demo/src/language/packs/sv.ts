export { words } from 'hangman-core/words/sv'
export { sv as locale } from 'hangman-react/locales'
