export { words } from 'hangman-core/words/es'
export { es as locale } from 'hangman-react/locales'
