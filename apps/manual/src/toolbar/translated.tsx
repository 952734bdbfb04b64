// What the programs on a page get for 'hangman-react': the library, with the toolbar's labels where they name no
// locale. Their words are English, so their keys stay so.
import { english } from 'hangman-core/alphabets'
import * as library from 'hangman-react'
import { useLocale } from './languages.js'

export * from 'hangman-react'

function useTranslated<Options extends library.HangmanOptions>(options: Options): Options {
  const locale = useLocale()
  return options.locale ? options : { locale, alphabet: english, ...options }
}

export const useHangman = (options: library.HangmanOptions = {}) => library.useHangman(useTranslated(options))

export const Hangman = (props: library.HangmanProps) => <library.Hangman {...useTranslated(props)} />

export function Board(props: library.BoardProps) {
  const locale = useLocale()
  return <library.Board locale={props.game.locale ?? locale} {...props} />
}
