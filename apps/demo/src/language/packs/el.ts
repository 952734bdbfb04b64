export { words } from 'hangman-core/words/el'
export { el as locale } from 'hangman-react/locales'
