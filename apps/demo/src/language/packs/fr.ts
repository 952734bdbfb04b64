export { words } from 'hangman-core/words/fr'
export { fr as locale } from 'hangman-react/locales'
